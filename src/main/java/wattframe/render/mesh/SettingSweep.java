package wattframe.render.mesh;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import wattframe.frame.Setting;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.render.FrameInput;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.pass.Frame;
import wattframe.render.mesh.pass.Pass;

/**
 * Draws one view at every setting. Settings that agree on the effects of the early passes share those passes' work, so
 * all 729 cost about as much as fifty frames.
 */
final class SettingSweep implements AutoCloseable {
    private final Gl gl;
    private final Frame frame;
    private final Owner owner = new Owner();
    private final List<Stage> stages = new ArrayList<>();

    /** A stage starts at the first pass that depends on its effect, and is run again for each level. */
    private record Stage(int effect, List<Pass> passes, List<Saved> light) {}

    private record Saved(Framebuffer live, Framebuffer copy) {}

    SettingSweep(MeshRenderer renderer, Frame frame) {
        this.frame = frame;
        gl = renderer.gl;
        Set<String> seen = new HashSet<>();
        for (Pass pass : renderer.passes) {
            for (String effect : pass.info().effects()) {
                if (seen.add(effect)) {
                    // Radiance passes add to the light so far, so each level must start from a copy of it.
                    List<Saved> light = renderer.radiancePasses.contains(pass)
                            ? List.of(
                                    saved(frame.targets.radiance),
                                    saved(frame.targets.sparseLight),
                                    saved(frame.targets.mirrored))
                            : List.of();
                    stages.add(new Stage(Effects.SPACE.effectNamed(effect), new ArrayList<>(), light));
                }
            }
            stages.get(stages.size() - 1).passes().add(pass);
        }
    }

    void run(FrameInput input, Consumer<Setting> afterFrame) {
        frame.prepare(input, Effects.SPACE.best().asBlend(), ViewExtension.NONE);
        visit(0, Effects.SPACE.best(), afterFrame);
    }

    private void visit(int depth, Setting above, Consumer<Setting> afterFrame) {
        if (depth == stages.size()) {
            afterFrame.accept(above);
            return;
        }
        Stage stage = stages.get(depth);
        stage.light().forEach(saved -> saved.live().copyTo(saved.copy()));
        for (int level = 0; level <= Effects.SPACE.cheapest().level(stage.effect()); level++) {
            if (level > 0) {
                stage.light().forEach(saved -> saved.copy().copyTo(saved.live()));
            }
            Setting setting = above.with(stage.effect(), level);
            frame.reset();
            frame.setLevels(setting.asBlend(), ViewExtension.NONE);
            frame.run(stage.passes());
            visit(depth + 1, setting, afterFrame);
        }
    }

    private Saved saved(Texture live) {
        RenderTarget copy =
                owner.own(RenderTarget.create(gl, "saved light", Format.RGBA16F, live.size(), Sampling.TEXELS));
        return new Saved(owner.own(Framebuffer.of(gl, "light", live)), copy.framebuffer());
    }

    @Override
    public void close() {
        owner.close();
    }
}
