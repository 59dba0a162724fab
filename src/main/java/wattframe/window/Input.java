package wattframe.window;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWDropCallback;

/** A window's keyboard, mouse and dropped files. Events queue, so that none is lost between two slow frames. */
public final class Input {
    private static final long OVERDUE_NANOS = 500_000_000;

    private final long window;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> touched = EnumSet.noneOf(Key.class);
    private final Queue<Key> presses = new ArrayDeque<>();
    private final Queue<String> drops = new ArrayDeque<>();
    private final Queue<Pointer> pointers = new ArrayDeque<>();
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private Pointer newest = Pointer.AWAY;
    private Pointer pointer = Pointer.AWAY;
    private double unreadWheel;
    private double wheel;
    private long polledNanos = System.nanoTime();
    private boolean hadInput;
    private boolean keyWentDown;

    Input(long window) {
        this.window = window;
        glfwSetKeyCallback(window, (handle, code, scancode, action, modifiers) -> onKey(code, action));
        glfwSetCursorPosCallback(window, (handle, x, y) -> onMove(x, y));
        glfwSetMouseButtonCallback(window, (handle, button, action, modifiers) -> onButton(button, action));
        glfwSetScrollCallback(window, (handle, across, along) -> {
            unreadWheel += along;
            hadInput = true;
        });
        glfwSetDropCallback(window, (handle, count, names) -> {
            for (int i = 0; i < count; i++) {
                drops.add(GLFWDropCallback.getName(names, i));
            }
            hadInput = true;
        });
        glfwSetWindowRefreshCallback(window, handle -> hadInput = true);
    }

    /** Sleeps until there is an event, or for so long. */
    public void await(double seconds) {
        if (!hadInput && pointers.isEmpty()) {
            glfwWaitEventsTimeout(seconds);
        }
    }

    /** Takes in a frame's events, and says whether there was any, such as the window being uncovered. */
    public boolean poll() {
        queueEvents();
        boolean any = hadInput || !pointers.isEmpty();
        hadInput = false;
        wheel = unreadWheel;
        unreadWheel = 0;
        touched.clear();
        touched.addAll(held);
        touched.addAll(presses);
        // A press or a release gets a frame to itself, so that it lands where the pointer was at the time.
        boolean moved = false;
        while (!pointers.isEmpty() && pointers.element().hasButtonsOf(pointer)) {
            pointer = pointers.remove();
            moved = true;
        }
        if (!moved && !pointers.isEmpty()) {
            pointer = pointers.remove();
        }
        return any;
    }

    /** Answers the desktop if it has waited long. The events are kept for the next poll. */
    void queueOverdueEvents() {
        if (System.nanoTime() - polledNanos > OVERDUE_NANOS) {
            queueEvents();
        }
    }

    private void queueEvents() {
        glfwPollEvents();
        polledNanos = System.nanoTime();
    }

    /** Returns whether the key is held now, or was tapped since the poll before. */
    public boolean isDown(Key key) {
        return touched.contains(key);
    }

    public @Nullable Key nextPress() {
        return presses.poll();
    }

    /** Returns whether any key, known or not, has gone down since the last call. */
    public boolean takeAnyKey() {
        boolean any = keyWentDown;
        keyWentDown = false;
        return any;
    }

    public @Nullable String nextDroppedFile() {
        return drops.poll();
    }

    public Pointer pointer() {
        return pointer;
    }

    /** Notches turned away from the user. */
    public double wheel() {
        return wheel;
    }

    public boolean wantsToClose() {
        return glfwWindowShouldClose(window);
    }

    private void onKey(int code, int action) {
        keyWentDown |= action == GLFW_PRESS;
        Key.withCode(code).ifPresent(key -> {
            hadInput = true;
            if (action == GLFW_RELEASE) {
                held.remove(key);
            } else if (held.add(key) || key == Key.LESS || key == Key.MORE) {
                presses.add(key);
            }
        });
    }

    private void onMove(double x, double y) {
        glfwGetWindowSize(window, width, height);
        queue(new Pointer(x / Math.max(1, width[0]), y / Math.max(1, height[0]), newest.left(), newest.right()));
    }

    private void onButton(int button, int action) {
        boolean down = action == GLFW_PRESS;
        queue(new Pointer(
                newest.x(),
                newest.y(),
                button == GLFW_MOUSE_BUTTON_LEFT ? down : newest.left(),
                button == GLFW_MOUSE_BUTTON_RIGHT ? down : newest.right()));
    }

    private void queue(Pointer state) {
        newest = state;
        pointers.add(state);
    }
}
