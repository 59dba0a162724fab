package wattframe.window;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceDRM;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import wattframe.gl.Gl;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/** A context with no display, through EGL's device platform: the one route that NVIDIA and Mesa both offer. */
final class EglContext implements Context {
    private static final int MAX_DEVICES = 32;
    private static final String REMEDY = "install a GPU driver with EGL, or Mesa (libegl1, libgl1-mesa-dri)";
    // Left at its default, the surface type asks for a window, and no configuration matches.
    private static final int[] CONFIGURATION = {
        EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT, EGL12.EGL_RENDERABLE_TYPE, EGL14.EGL_OPENGL_BIT, EGL10.EGL_NONE
    };
    private static final int[] CORE_4_1 = {
        EGL15.EGL_CONTEXT_MAJOR_VERSION,
        4,
        EGL15.EGL_CONTEXT_MINOR_VERSION,
        1,
        EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL10.EGL_NONE
    };

    private static boolean loaded;

    private final long display;
    private final long context;
    private final Gl gl;

    private EglContext(long device, long display, long context) {
        this.display = display;
        this.context = context;
        gl = new Gl(EGL10::eglGetProcAddress, drmNode(device));
    }

    static EglContext open(@Nullable String gpuName) {
        List<String> others = new ArrayList<>();
        try {
            loadLibrary();
            for (long device : devicesHardwareFirst()) {
                EglContext candidate = tryDevice(device);
                if (candidate == null) {
                    continue;
                }
                if (gpuName == null || candidate.gl.isNamed(gpuName)) {
                    return candidate;
                }
                others.add(candidate.gl.renderer());
                candidate.close();
            }
        } catch (LinkageError e) {
            throw new UnavailableException("no OpenGL: its libraries could not be loaded; " + REMEDY, e);
        }
        if (others.isEmpty()) {
            throw new UnavailableException("no OpenGL: no EGL device offers version 4.1; " + REMEDY);
        }
        throw new BadInputException("no GPU's name contains '" + gpuName + "'; found " + String.join("; ", others));
    }

    /** LWJGL's own search for it can deadlock, as {@code gl.EntryPoints} explains. */
    private static synchronized void loadLibrary() {
        if (!loaded) {
            Configuration.EGL_EXPLICIT_INIT.set(true);
            long getProcAddress = APIUtil.apiCreateLibrary("libEGL.so.1").getFunctionAddress("eglGetProcAddress");
            EGL.create(name -> JNI.callPP(MemoryUtil.memAddress(name), getProcAddress));
            loaded = true;
        }
    }

    private static List<Long> devicesHardwareFirst() {
        List<Long> devices = new ArrayList<>();
        if (EGL.getCapabilities().eglQueryDevicesEXT == 0 || EGL.getCapabilities().eglGetPlatformDisplayEXT == 0) {
            return devices;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handles = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            EXTDeviceEnumeration.eglQueryDevicesEXT(handles, count);
            for (int i = 0; i < count.get(0); i++) {
                devices.add(handles.get(i));
            }
        }
        devices.sort(Comparator.comparing(EglContext::isSoftware));
        return devices;
    }

    private static boolean isSoftware(long device) {
        return offers(device, "EGL_MESA_device_software");
    }

    private static @Nullable String drmNode(long device) {
        return offers(device, "EGL_EXT_device_drm")
                ? EXTDeviceQuery.eglQueryDeviceStringEXT(device, EXTDeviceDRM.EGL_DRM_DEVICE_FILE_EXT)
                : null;
    }

    private static boolean offers(long device, String extension) {
        String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(device, EGL10.EGL_EXTENSIONS);
        return extensions != null && List.of(extensions.split(" ")).contains(extension);
    }

    private static @Nullable EglContext tryDevice(long device) {
        long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device, (IntBuffer) null);
        if (display == EGL10.EGL_NO_DISPLAY || !EGL10.eglInitialize(display, new int[1], new int[1])) {
            return null;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer configuration = stack.mallocPointer(1);
            int[] found = new int[1];
            if (EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)
                    && EGL10.eglChooseConfig(display, CONFIGURATION, configuration, found)
                    && found[0] > 0) {
                long context = EGL10.eglCreateContext(display, configuration.get(0), EGL10.EGL_NO_CONTEXT, CORE_4_1);
                if (context != EGL10.EGL_NO_CONTEXT
                        && EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context)) {
                    return new EglContext(device, display, context);
                }
            }
        }
        EGL10.eglTerminate(display);
        return null;
    }

    @Override
    public Gl gl() {
        return gl;
    }

    @Override
    public void close() {
        EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
        EGL10.eglDestroyContext(display, context);
        EGL10.eglTerminate(display);
    }
}
