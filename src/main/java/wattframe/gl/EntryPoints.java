package wattframe.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/**
 * Gives LWJGL the addresses of OpenGL's functions, so that it does not look for the system's library. Having found
 * one, it calls {@code dlopen} inside {@code dl_iterate_phdr}, which deadlocks with any thread that loads a library.
 */
final class EntryPoints {
    private static final ThreadLocal<FunctionProvider> OF_CURRENT_CONTEXT = new ThreadLocal<>();

    static {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(name -> OF_CURRENT_CONTEXT.get().getFunctionAddress(name));
    }

    private EntryPoints() {}

    /** The context must be current on this thread. */
    static GLCapabilities load(FunctionProvider ofContext) {
        OF_CURRENT_CONTEXT.set(ofContext);
        return GL.createCapabilities();
    }
}
