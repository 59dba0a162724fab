package wattframe.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_C;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_E;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_EQUAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F11;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_H;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ADD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_SUBTRACT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_MINUS;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_O;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_P;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_T;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;

import java.util.Arrays;
import java.util.Optional;

/** The keys that the viewer knows, by their place on a US keyboard. */
public enum Key {
    FORWARD(GLFW_KEY_W, GLFW_KEY_UP),
    BACK(GLFW_KEY_S, GLFW_KEY_DOWN),
    LEFT(GLFW_KEY_A, GLFW_KEY_LEFT),
    RIGHT(GLFW_KEY_D, GLFW_KEY_RIGHT),
    DOWN(GLFW_KEY_Q),
    UP(GLFW_KEY_E),
    FAST(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
    ORBIT(GLFW_KEY_O),
    FRAME(GLFW_KEY_F),
    HOME(GLFW_KEY_HOME),
    RECORD(GLFW_KEY_R),
    PLAY(GLFW_KEY_P),
    TOUR(GLFW_KEY_T),
    PAUSE(GLFW_KEY_SPACE),
    DARKER(GLFW_KEY_LEFT_BRACKET),
    BRIGHTER(GLFW_KEY_RIGHT_BRACKET),
    COMPARE(GLFW_KEY_C),
    LESS(GLFW_KEY_MINUS, GLFW_KEY_KP_SUBTRACT),
    MORE(GLFW_KEY_EQUAL, GLFW_KEY_KP_ADD),
    HELP(GLFW_KEY_H),
    PANEL(GLFW_KEY_F1),
    FULLSCREEN(GLFW_KEY_F11),
    SCREENSHOT(GLFW_KEY_F12),
    QUIT(GLFW_KEY_ESCAPE);

    private final int code;
    private final int otherCode;

    Key(int code) {
        this(code, code);
    }

    Key(int code, int otherCode) {
        this.code = code;
        this.otherCode = otherCode;
    }

    static Optional<Key> withCode(int code) {
        return Arrays.stream(values())
                .filter(key -> key.code == code || key.otherCode == code)
                .findFirst();
    }
}
