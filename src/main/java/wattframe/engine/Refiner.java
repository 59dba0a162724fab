package wattframe.engine;

import org.jspecify.annotations.Nullable;
import wattframe.gl.RenderTarget;
import wattframe.render.FrameInput;
import wattframe.render.view.Supersampler;
import wattframe.render.view.Viewport;

/**
 * Draws the best picture of a still view within the budget. One frame at the best setting may cost more than a second's
 * energy, so frames are drawn in slices, over as many metered ticks as they need.
 */
public final class Refiner {
    public static final int SAMPLES = 16;

    /** It stops if the budget has had no room for so long. */
    private static final double PATIENCE_SECONDS = 5;

    /** Short ticks follow the meter closely, and let the window answer in between. */
    private static final double LEAST_TICK_RATE = 15;

    /** The passes that fill caches come within this share of the first frame. */
    private static final double CACHING_SHARE = 1.0 / 3;

    private final MeteredRenderer renderer;
    private final Power power;
    private final Supersampler sampler;
    private final SliceBudget budget;
    private final FramePacer pacer;
    private double lastEnd;
    private double stalledSeconds;
    private int slicesOfTick;
    private int slicesDrawn;

    /**
     * What the governor last expected, in watts as the user is told them.
     *
     * @param drawnWatts those of the governed frames, which are known to fit the budget and the frame's time
     * @param maxWatts those of the best setting at every tick
     * @param baseWatts those that are drawn with no frames at all
     * @param unmeteredWatts the part of the base that the meter does not read, such as a modelled display's
     */
    public record Power(
            double budgetWatts, double drawnWatts, double maxWatts, double baseWatts, double unmeteredWatts) {}

    /** The watts are NaN if the meter has none. */
    public record Tick(double seconds, double watts) {}

    /** Shows the picture. It is part of a tick's cost, and must not wait for a display. */
    public interface Presentation {
        void present(boolean hasNewSample);
    }

    /** @param lastSecond the watts of the frames before, to which its own are added */
    public Refiner(
            MeteredRenderer renderer, FrameInput input, double framesPerSecond, Power power, SlidingMean lastSecond) {
        this.renderer = renderer;
        this.power = power;
        Viewport viewport = renderer.viewport();
        sampler = viewport.supersampler();
        sampler.begin(input, viewport.space().best().asBlend(), viewport.extension());
        pacer = new FramePacer(Math.max(LEAST_TICK_RATE, framesPerSecond), true);
        budget = new SliceBudget(power, lastSecond, pacer.intervalSeconds(), framesPerSecond * sampler.slices());
    }

    public int samples() {
        return sampler.samples();
    }

    public boolean isOver() {
        return samples() == SAMPLES || stalledSeconds >= PATIENCE_SECONDS;
    }

    /** Returns null until the first frame is whole. */
    public @Nullable RenderTarget picture() {
        return samples() == 0 ? null : sampler.output();
    }

    /** Waits for the next tick, and draws what the budget allows in it. */
    public Tick tick(Presentation presentation) {
        double start = lastEnd;
        lastEnd = pacer.awaitTick() + pacer.intervalSeconds();
        double seconds = lastEnd - start;
        int allowed = budget.slicesAllowed(slicesDrawn < CACHING_SHARE * sampler.slices());
        MeteredFrame frame = renderer.drawPartOfBest(start, seconds, () -> {
            int samplesBefore = samples();
            for (slicesOfTick = 0; slicesOfTick < allowed && samples() < SAMPLES; slicesOfTick++) {
                sampler.drawSlice();
            }
            presentation.present(samples() > samplesBefore);
            return (double) slicesOfTick / sampler.slices();
        });
        double watts = frame.watts() + power.unmeteredWatts();
        budget.spent(seconds, frame.reading() != null && renderer.meter().readsEachFrame() ? 0 : slicesOfTick, watts);
        slicesDrawn += slicesOfTick;
        stalledSeconds = slicesOfTick > 0 ? 0 : stalledSeconds + pacer.intervalSeconds();
        return new Tick(seconds, watts);
    }
}
