package wattframe.render;

import java.util.ArrayList;
import java.util.List;
import wattframe.frame.Setting;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.scene.Camera;

/**
 * The error of all 729 settings on one view. Settings that agree on the effects of the early passes share those passes'
 * work, so the whole costs about as much as fifty frames.
 */
public final class ErrorSweep implements AutoCloseable {
    /** In the order in which the passes first depend on them. */
    private static final List<Integer> EFFECTS =
            List.of(Effects.SHADOWS, Effects.RESOLUTION, Effects.SHADING, Effects.METALS, Effects.SSR, Effects.FXAA);

    private static final List<Class<? extends Pass>> FIRST_PASSES = List.of(
            ShadowPass.class,
            GeometryPass.class,
            ShadingPass.class,
            MetalsPass.class,
            ReflectionTracePass.class,
            ToneMapPass.class);

    private final Renderer renderer;
    private final Owner owner = new Owner();
    private final List<Stage> stages = new ArrayList<>();

    /** The passes that are run again for each level of an effect, and the light that they start from. */
    private record Stage(int effect, List<Pass> passes, List<Saved> light) {}

    private record Saved(Framebuffer live, Framebuffer copy) {}

    /** Valid until the renderer's scene or size changes. */
    public ErrorSweep(Gl gl, Renderer renderer) {
        this.renderer = renderer;
        RenderTargets targets = renderer.frame().targets;
        for (Pass pass : renderer.passes()) {
            if (FIRST_PASSES.contains(pass.getClass())) {
                int effect = EFFECTS.get(stages.size());
                List<Texture> addedTo =
                        switch (effect) {
                            case Effects.SHADING, Effects.METALS -> List.of(targets.radiance, targets.mirrored);
                            case Effects.SSR -> List.of(targets.radiance);
                            default -> List.of();
                        };
                stages.add(new Stage(
                        effect,
                        new ArrayList<>(),
                        addedTo.stream().map(texture -> saved(gl, texture)).toList()));
            }
            stages.get(stages.size() - 1).passes().add(pass);
        }
    }

    /** By {@link Setting#index}. */
    public float[] errors(Camera camera) {
        float[] errors = new float[Effects.SPACE.size()];
        renderer.reference().draw(camera);
        renderer.frame().tally = WorkCounter.NONE;
        renderer.frame().prepare(camera, Quality.BEST);
        visit(0, Effects.SPACE.best(), errors);
        return errors;
    }

    private void visit(int depth, Setting above, float[] errors) {
        if (depth == stages.size()) {
            errors[above.index()] = (float) renderer.reference().errorOfLastFrame();
            return;
        }
        Stage stage = stages.get(depth);
        stage.light().forEach(saved -> saved.live().copyTo(saved.copy()));
        for (int level = 0; level <= Effects.SPACE.cheapest().level(stage.effect()); level++) {
            if (level > 0) {
                stage.light().forEach(saved -> saved.copy().copyTo(saved.live()));
            }
            Setting setting = above.with(stage.effect(), level);
            renderer.frame().change(Quality.of(setting.asBlend()));
            renderer.frame().run(stage.passes());
            visit(depth + 1, setting, errors);
        }
    }

    private Saved saved(Gl gl, Texture live) {
        Texture copy = owner.own(Texture.blank(gl, "saved light", Format.RGBA16F, live.size(), Sampling.TEXELS));
        return new Saved(
                owner.own(Framebuffer.of(gl, "light", live)), owner.own(Framebuffer.of(gl, "saved light", copy)));
    }

    @Override
    public void close() {
        owner.close();
    }
}
