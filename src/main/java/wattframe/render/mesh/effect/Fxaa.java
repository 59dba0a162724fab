package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.Work.Scaling.NONE;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;
import static wattframe.render.mesh.effect.Work.Stage.STREAMING;

import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * The filters on the finished picture: bloom, and fast approximate anti-aliasing. The better preset follows an edge
 * farther, and takes on fainter ones.
 */
public final class Fxaa extends MeshEffect {
    static final String NAME = "fxaa";
    private static final int EDGE_CHANNEL = 2;

    public final Parameter steps = parameter("steps", 10, 2, 2);
    public final Parameter threshold = parameter("threshold", 0.08, 0.2, 0.2);
    public final Parameter strength = parameter("strength", 1, 1, 0);

    public final PassInfo bloomPass = pass(PassInfo.of("bloom", 1, Resolution.NAME, NAME), "bloom.frag");
    public final PassInfo pass = pass(PassInfo.of("fxaa", 2, Resolution.NAME, NAME), "fxaa.frag");

    public final Work pixels = counter("fxaa_pixels", PIXELS)
            .byLevel()
            .demandFrom(WorkCounts::outputPixels)
            .operations(this::pricePixels)
            .cycles(STREAMING, 5.5, 4.5, 0);
    public final Work edgePixels = counter("edge_pixels", PIXELS)
            .byLevel()
            .demandFrom(frame -> area(frame) * frame.outputPixels())
            .operations(this::priceEdges)
            .cycles(ARITHMETIC, 30, 10, 0);

    /** Each is gathered and blurred twice. The tone map's read of them is priced with this effect's pixels. */
    public final Work bloomTexels = counter("bloom_texels", NONE)
            .byLevel()
            .operations(
                    (frame, count) -> frame.add(isOn(frame.level(this)) ? count : 0, new Operations(1000, 550, 150)))
            .cycles(ARITHMETIC, 40, 40, 0);

    Fxaa() {
        super(NAME, "Antialiasing", Effect.Kind.FILTER, 18);
    }

    public boolean isOn(double level) {
        return strength.at(level) > 0;
    }

    @Override
    double fragmentShare(int level, Upscale upscale) {
        return isOn(level) ? 1 : 0;
    }

    @Override
    public double area(WorkCounts demand) {
        return demand.coverage()[EDGE_CHANNEL];
    }

    @Override
    public Counts counts(WorkCounts work) {
        return screenPasses(1, work.of(pixels));
    }

    /** A zone in which it is off is only copied. */
    private void pricePixels(FrameOperations frame, double count) {
        if (isOn(frame.level(this))) {
            frame.addByLevel(this, count, level -> isOn(level) ? new Operations(90, 56, 8) : new Operations(0, 8, 8));
        }
    }

    private void priceEdges(FrameOperations frame, double count) {
        frame.addByLevel(
                this,
                frame.pixels(),
                level -> Operations.NONE.plus(
                        isOn(level) ? count / frame.pixels() : 0,
                        new Operations(70, 16, 0).plus(steps.at(level), new Operations(45, 32, 0))));
    }
}
