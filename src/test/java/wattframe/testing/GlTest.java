package wattframe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** Gives each test a real context, and fails it if it leaves an OpenGL error or a live object behind. */
public abstract class GlTest {
    protected static Gl gl;
    private static Context context;

    protected final Owner owner = new Owner();

    @BeforeAll
    static void openContext() {
        context = null;
        context = Machine.openGl();
        gl = context.gl();
    }

    @AfterEach
    void leavesNothingBehind() {
        owner.close();
        gl.checkErrors();
        assertThat(gl.labelsOfLiveObjects()).isEmpty();
    }

    @AfterAll
    static void closeContext() {
        if (context != null) {
            context.close();
        }
    }

    protected Viewport renderer(Scene scene, int width, int height) {
        return renderer(new MeshBackend(), scene, width, height);
    }

    protected Viewport renderer(Backend backend, Scene scene, int width, int height) {
        return owner.own(new Viewport(gl, backend, scene, new Size(width, height)));
    }

    /** Draws a picture from nothing. */
    protected static Image picture(Viewport renderer, Camera camera, String setting) {
        renderer.live().reset();
        renderer.render(FrameInput.of(camera), renderer.space().parse(setting).asBlend());
        return renderer.output().readImage();
    }
}
