package wattframe.render.splat;

import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/** The splat renderer's programs, and the scene that they draw. */
final class SplatRenderer implements Renderer {
    private final Gl gl;
    private final Owner owner = new Owner();
    private final Owner sceneOwner = new Owner();
    private final Shaders shaders;
    private @Nullable Loaded loaded;

    private record Loaded(SplatSample sample, SplatPasses passes) {}

    SplatRenderer(Gl gl) {
        this.gl = gl;
        shaders = owner.own(new Shaders(gl, SplatPasses.CONSTANTS));
        owner.own(sceneOwner);
    }

    @Override
    public void load(Scene scene) {
        loaded = null;
        sceneOwner.close();
        RankedSplats ranked = new RankedSplats(Objects.requireNonNullElseGet(
                scene.splats(),
                () -> new SplatCloud(Splats.allocate(0, 0, false), new Matrix4d(), scene.bounds(), null)));
        loaded = new Loaded(
                SplatSample.of(ranked), sceneOwner.own(new SplatPasses(gl, shaders, ranked, scene.lighting())));
    }

    @Override
    public RenderView newView(Size size, boolean counted) {
        Loaded scene = Objects.requireNonNull(loaded);
        return new SplatView(gl, scene.passes(), scene.sample().ranked(), counted ? scene.sample() : null, size);
    }

    @Override
    public boolean showsSame(FrameInput first, FrameInput second) {
        return first.equalsButForTime(second);
    }

    @Override
    public void close() {
        owner.close();
    }
}
