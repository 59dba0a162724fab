package wattframe.window;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import wattframe.gl.Gl;

/** An OpenGL context, current on the thread that opened it. */
public interface Context extends AutoCloseable {
    /**
     * Returns a context that shows nothing.
     *
     * @param gpuName part of the renderer's name, to choose between several; null takes hardware before software
     */
    static Context offscreen(@Nullable String gpuName) {
        return Platform.get() == Platform.LINUX ? EglContext.open(gpuName) : Window.hidden(gpuName);
    }

    Gl gl();

    @Override
    void close();
}
