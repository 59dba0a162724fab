package wattframe.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Setting;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;

/** A second picture of the live view at another setting, shown beside the live one or as the difference. */
public final class Comparison implements AutoCloseable {
    private final Viewport viewport;
    private @Nullable Drawn drawn;

    private record Drawn(RenderView view, Compositor beside, FrameInput input, Setting setting) {}

    /** It takes no memory on the GPU until it first draws. */
    public Comparison(Viewport viewport) {
        this.viewport = viewport;
    }

    /** Draws the second picture unless it is already there, and tells whether it had to. */
    public boolean update(FrameInput input, Setting setting) {
        if (drawn != null && !drawn.beside().equals(viewport.live())) {
            close();
        }
        if (drawn != null) {
            boolean still = viewport.renderer().showsSame(input, drawn.input());
            if (still && setting.equals(drawn.setting()) && !drawn.view().isSettling()) {
                return false;
            }
            if (still) {
                // The viewer may rest on this picture, so its caches get no later frames in which to catch up.
                drawn.view().reset();
            }
        }
        RenderView view = drawn != null ? drawn.view() : viewport.renderer().newView(viewport.size(), false);
        drawn = new Drawn(view, viewport.live(), input, setting);
        view.render(input, setting.asBlend());
        return true;
    }

    /** Draws into whatever is bound. The second picture begins at a share of the width. */
    public void drawSplit(double share) {
        use("viewer/split.frag").set("divider", (float) (share * viewport.size().width()));
        viewport.shaders().drawScreen();
    }

    /** Draws into whatever is bound: red from an error of 1%, yellow at about 20%, white at 100%. */
    public void drawHeatMap() {
        use("viewer/heat.frag");
        viewport.shaders().drawScreen();
    }

    private Program use(String shader) {
        Program program = viewport.shaders().screen(shader);
        Pipeline.OVERWRITE.apply();
        program.use();
        program.bind("livePicture", viewport.output().texture());
        program.bind(
                "otherPicture", Objects.requireNonNull(drawn).view().output().texture());
        return program;
    }

    /** Frees the second picture. A later update makes another. */
    @Override
    public void close() {
        if (drawn != null) {
            drawn.view().close();
            drawn = null;
        }
    }
}
