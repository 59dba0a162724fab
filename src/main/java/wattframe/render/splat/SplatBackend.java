package wattframe.render.splat;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import wattframe.cost.WorkPrices;
import wattframe.frame.HeldEffect;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Shaders;
import wattframe.render.Backend;
import wattframe.render.Fingerprint;
import wattframe.render.PassInfo;
import wattframe.render.Renderer;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingSplats;

/** The renderer of Gaussian splats. */
public final class SplatBackend implements Backend {
    /** Raise this after a change to what is drawn, or to its cost, that is in no shader, constant or descriptor. */
    private static final int REVISION = 1;

    private static final SettingSpace SPACE = SplatEffect.newSpace();
    private static final List<PassInfo> PASSES =
            List.of(SplatPasses.PROJECTION, SplatPasses.BLENDING, SplatPasses.DISPLAY);

    /**
     * Any prefix of the ranking can be drawn, so no step has a jump, but the last splats to go matter most. The display
     * pass is the same for each.
     */
    private static final HeldEffect HELD = new HeldEffect(
            SplatEffect.SPLATS.index(),
            List.of(new HeldEffect.Step(0, 0), new HeldEffect.Step(0, 0, 2.0)),
            List.of(1.0, 1.0, 1.0));

    private static final Fingerprint FINGERPRINT = Fingerprint.of(
            REVISION
                    + Shaders.code(SplatPasses.SHADER_FILES)
                    + SplatPasses.CONSTANTS
                    + SplatEffect.ALL.stream().map(effect -> effect.parameters).toList(),
            SplatCounters.ALL.stream()
                            .map(each -> Arrays.asList(each.name(), each.effect(), each.onScreen()))
                            .toList()
                    + PASSES.stream()
                            .map(each -> List.of(each.name(), each.effects()))
                            .toList()
                            .toString());

    @Override
    public String name() {
        return "splats";
    }

    @Override
    public SettingSpace space() {
        return SPACE;
    }

    @Override
    public String titleOf(int effect) {
        return SplatEffect.ALL.get(effect).title;
    }

    @Override
    public HeldEffect heldEffect() {
        return HELD;
    }

    @Override
    public OptionalInt pruningEffect() {
        return OptionalInt.of(SplatEffect.SPLATS.index());
    }

    @Override
    public boolean needsHintScale() {
        return true;
    }

    @Override
    public List<PassInfo> passes() {
        return PASSES;
    }

    @Override
    public WorkPrices prices() {
        return new SplatPrices();
    }

    @Override
    public Fingerprint fingerprint() {
        return FINGERPRINT;
    }

    @Override
    public Scene trainingScene(long seed) {
        return TrainingSplats.scene(seed);
    }

    @Override
    public Renderer newRenderer(Gl gl) {
        return new SplatRenderer(gl);
    }
}
