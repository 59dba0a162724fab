package wattframe.window;

import static org.lwjgl.glfw.GLFW.GLFW_ALPHA_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import com.sun.jna.Callback;
import com.sun.jna.NativeLibrary;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import wattframe.gl.Gl;
import wattframe.gl.Screen;
import wattframe.image.Size;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/** A GLFW window and its context. It stays hidden until {@link #show}, so that it can be sized to suit the renderer. */
public final class Window implements Context {
    private final long handle;
    private final Gl gl;
    private final Input input;
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    private final float[] density = new float[1];
    private @Nullable Place windowed;
    private boolean vsync;
    private float densityWhenSized;

    /** Xlib's pointer to it does not keep it from the collector. */
    private @Nullable IoErrorHandler lossHandler;

    /** Xlib calls this when its connection breaks. */
    public interface IoErrorHandler extends Callback {
        int invoke(com.sun.jna.Pointer display);
    }

    private record Place(int left, int top, int width, int height) {}

    private Window(long handle) {
        this.handle = handle;
        glfwMakeContextCurrent(handle);
        gl = new Gl(GLFW::glfwGetProcAddress, null);
        input = new Input(handle);
        // A driver can take many seconds over a scene's programs, and the desktop would take the window for hung.
        gl.setBetweenPrograms(input::queueOverdueEvents);
    }

    /**
     * Returns empty if there is no display to open a window on.
     *
     * @param gpuName part of the renderer's name; null takes the display's own GPU
     */
    public static Optional<Window> open(@Nullable String gpuName) {
        if (gpuName == null) {
            return create();
        }
        Set<String> others = new LinkedHashSet<>();
        for (GpuOffload offload : GpuOffload.worthTrying()) {
            offload.apply();
            try {
                Optional<Window> window = create();
                if (window.isEmpty() || window.get().gl.isNamed(gpuName)) {
                    return window;
                }
                others.add(window.get().gl.renderer());
                window.get().close();
            } catch (UnavailableException e) {
                // An offload that does not work leaves the GPUs already found to report.
                if (others.isEmpty()) {
                    throw e;
                }
            }
            offload.revert();
        }
        throw new BadInputException("no GPU that can draw a window has '" + gpuName + "' in its name; found "
                + String.join(" and ", others) + "; " + GpuOffload.advice());
    }

    private static Optional<Window> create() {
        if (Platform.get() == Platform.LINUX) {
            if (isSet("DISPLAY")) {
                // Wayland can block a hidden window's swap for ever, so X11 is taken where both are offered.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            } else if (!isSet("WAYLAND_DISPLAY")) {
                return Optional.empty();
            }
        }
        if (!glfwInit()) {
            return Optional.empty();
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long handle = glfwCreateWindow(640, 360, "Wattframe", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            String reason = lastError();
            glfwTerminate();
            throw new UnavailableException("no OpenGL 4.1 on this display (" + reason + "); install a GPU driver");
        }
        return Optional.of(new Window(handle));
    }

    static Window hidden(@Nullable String gpuName) {
        return open(gpuName)
                .orElseThrow(() -> new UnavailableException("no OpenGL: this system needs a desktop for it"));
    }

    /** Returns three quarters of the screen each way, in pixels. */
    public Size largeSize() {
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == MemoryUtil.NULL ? null : glfwGetVideoMode(monitor);
        // Only macOS gives its modes in points.
        double pixelsPerUnit = glfwGetPlatform() == GLFW_PLATFORM_COCOA ? density() : 1;
        return mode == null ? new Size(1280, 720) : new Size(mode.width(), mode.height()).scaled(0.75 * pixelsPerUnit);
    }

    /** Leaves it hidden. */
    public void prepare(Size pixels, boolean waitsForDisplay) {
        vsync = waitsForDisplay;
        resize(pixels);
    }

    /** Wayland tells a window's density only once it has shown a picture, so then its size is set again. */
    public void keepPixels(Size pixels) {
        if (density() != densityWhenSized) {
            resize(pixels);
        }
    }

    /** macOS and Wayland size a window in units of several pixels. */
    private void resize(Size pixels) {
        densityWhenSized = density();
        int platform = glfwGetPlatform();
        Size units =
                pixels.scaled(platform == GLFW_PLATFORM_COCOA || platform == GLFW_PLATFORM_WAYLAND ? 1 / density() : 1);
        glfwSetWindowSize(handle, units.width(), units.height());
    }

    /**
     * Sets what happens if the X server goes away. Xlib cannot be returned to from there, so the action must end the
     * process, and may not use OpenGL. Elsewhere, a lost display only asks the window to close.
     */
    public void whenDisplayIsLost(Runnable ending) {
        if (glfwGetPlatform() == GLFW_PLATFORM_X11) {
            lossHandler = display -> {
                ending.run();
                return 0;
            };
            setLossHandler();
        }
    }

    private void setLossHandler() {
        NativeLibrary.getInstance("libX11.so.6")
                .getFunction("XSetIOErrorHandler")
                .invokePointer(new Object[] {lossHandler});
    }

    public void show() {
        glfwShowWindow(handle);
        glfwSwapInterval(vsync ? 1 : 0);
        glfwPollEvents();
    }

    /** Fills the monitor that holds the window's middle, in the mode that it is in; or undoes that. */
    public void toggleFullscreen() {
        Place place = windowed;
        if (place != null) {
            windowed = null;
            glfwSetWindowMonitor(
                    handle, MemoryUtil.NULL, place.left(), place.top(), place.width(), place.height(), GLFW_DONT_CARE);
        } else {
            int[] left = new int[1];
            int[] top = new int[1];
            glfwGetWindowPos(handle, left, top);
            glfwGetWindowSize(handle, width, height);
            long monitor = monitorAt(left[0] + width[0] / 2, top[0] + height[0] / 2);
            GLFWVidMode mode = monitor == MemoryUtil.NULL ? null : glfwGetVideoMode(monitor);
            if (mode != null) {
                windowed = new Place(left[0], top[0], width[0], height[0]);
                glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        }
        // Some drivers forget it at a change of mode.
        glfwSwapInterval(vsync ? 1 : 0);
    }

    private static long monitorAt(int x, int y) {
        PointerBuffer monitors = glfwGetMonitors();
        int[] left = new int[1];
        int[] top = new int[1];
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            glfwGetMonitorPos(monitors.get(i), left, top);
            GLFWVidMode mode = glfwGetVideoMode(monitors.get(i));
            if (mode != null
                    && x >= left[0]
                    && x < left[0] + mode.width()
                    && y >= top[0]
                    && y < top[0] + mode.height()) {
                return monitors.get(i);
            }
        }
        return glfwGetPrimaryMonitor();
    }

    /** Returns how many pixels the desktop draws for each point of text: 2 on most dense screens. */
    public float density() {
        glfwGetWindowContentScale(handle, density, null);
        return density[0];
    }

    /**
     * Returns the size in pixels, which a dense screen has more of than units, or null while the window is minimised.
     */
    public @Nullable Size framebufferSize() {
        glfwGetFramebufferSize(handle, width, height);
        boolean minimised = width[0] == 0 || height[0] == 0 || glfwGetWindowAttrib(handle, GLFW_ICONIFIED) != 0;
        return minimised ? null : new Size(width[0], height[0]);
    }

    public Input input() {
        return input;
    }

    public void setTitle(String title) {
        glfwSetWindowTitle(handle, title);
    }

    /** macOS shows nothing new unless the window's own framebuffer is bound. */
    public void swap() {
        Screen.bindWindow();
        glfwSwapBuffers(handle);
    }

    @Override
    public Gl gl() {
        return gl;
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
        if (lossHandler != null) {
            lossHandler = null;
            setLossHandler();
        }
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isEmpty();
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
