package wattframe.render.mesh.effect;

import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.Counter;
import wattframe.frame.Effect;

/**
 * A kind of work that passes count, with its two prices. There is no default price: work that another counter's price
 * covers says so.
 *
 * <p>Bytes follow from the formats: a pass loads and stores its targets once a pixel, a texel comes from DRAM once, and
 * every tap reads SRAM. FLOPs are estimates from reading the shaders.
 */
public final class Work {
    /** This lies between a triangle's area (1) and its outline (1/2), as measured on the shipped scenes. */
    private static final double BLOCK_EXPONENT = 0.75;

    final String name;
    final MeshEffect effect;
    int index;

    @Nullable
    OperationsPrice operations;

    @Nullable
    CyclePrice cycles;

    private final Scaling scaling;
    private boolean costsByLevel;
    private boolean countsInvocations;
    private boolean isSampled;
    private boolean isAveraged;
    private int onlyResolution = -1;
    private @Nullable ToDoubleFunction<WorkCounts> demandEstimate;

    /** How a count follows the size of the target that its effect draws into. */
    enum Scaling {
        NONE,
        /** The count follows the pixels of the G-buffer, or the texels of an effect's own target. */
        PIXELS,
        /** The count follows the pixels that are lit. */
        LIT,
        /** Shaders run on blocks of pixels, of which a small triangle takes one at any resolution. */
        BLOCKS
    }

    /** What the simulated GPU spends a cycle on. */
    enum Stage {
        GEOMETRY,
        ARITHMETIC,
        STREAMING
    }

    /** Adds the operations of some units of the work to a frame's. */
    interface OperationsPrice {
        void add(FrameOperations frame, double count);
    }

    record CyclePrice(Stage stage, Parameter perUnit) {}

    Work(String name, MeshEffect effect, Scaling scaling) {
        this.name = name;
        this.effect = effect;
        this.scaling = scaling;
    }

    /** Tells the power model that a unit's cost depends on the effect's level. */
    Work byLevel() {
        costsByLevel = true;
        return this;
    }

    /** Counts every run of the fragment shader, also for fragments that are then hidden or discarded. */
    Work invocations() {
        countsInvocations = true;
        return this;
    }

    /** A pass that can be off draws nothing then, so its demand must come from elsewhere. */
    Work demandFrom(ToDoubleFunction<WorkCounts> estimate) {
        demandEstimate = estimate;
        return this;
    }

    /** No pass counts it as it is drawn: its demand is estimated, and what was drawn follows from that. */
    Work sampledFrom(ToDoubleFunction<WorkCounts> estimate) {
        isSampled = true;
        return demandFrom(estimate);
    }

    /** It is done at one level of resolution alone, and passes count it for that level whichever they draw. */
    Work onlyAtResolution(int level) {
        onlyResolution = level;
        return sampledFrom(counted -> counted.of(this));
    }

    /** It comes in bursts as the camera moves, so its demand is its recent mean, which a governor can plan by. */
    Work averaged() {
        isAveraged = true;
        return this;
    }

    Work operations(Operations each) {
        return operations((frame, count) -> frame.add(count, each));
    }

    Work operations(OperationsPrice price) {
        operations = price;
        return this;
    }

    Work cycles(Stage stage, double each) {
        return cycles(stage, each, each, each);
    }

    Work cycles(Stage stage, double max, double mid, double min) {
        cycles = new CyclePrice(stage, new Parameter(name, max, mid, min));
        return this;
    }

    /** Says that the simulated GPU charges for this work through other counters. */
    Work noOwnCycles() {
        return cycles(Stage.ARITHMETIC, 0);
    }

    /** Says that this counts the same work as other counters, whose prices cover it. */
    Work noOwnPrice() {
        return operations(Operations.NONE).noOwnCycles();
    }

    /** Returns its place among the counters of {@link Effects#SPACE}. */
    public int index() {
        return index;
    }

    public MeshEffect effect() {
        return effect;
    }

    public boolean countsInvocations() {
        return countsInvocations;
    }

    public boolean isSampled() {
        return isSampled;
    }

    public boolean isAveraged() {
        return isAveraged;
    }

    /** Returns what the view would count at the best setting that does this work. */
    public double demand(WorkCounts drawn, Blend blend, Upscale upscale) {
        return demandEstimate != null ? demandEstimate.applyAsDouble(drawn) : drawn.of(this) / share(blend, upscale);
    }

    /** Returns what is drawn at a blend, as a share of the demand. */
    public double share(Blend blend, Upscale upscale) {
        return effect.kind == Effect.Kind.OFF_SCREEN
                ? scaled(effect.fragmentShare((int) Math.round(blend.level(effect.index())), upscale))
                : shareAtResolution(blend.level(Effects.RESOLUTION.index()), upscale);
    }

    double shareAtResolution(double level, Upscale upscale) {
        if (effect.kind == Effect.Kind.OFF_SCREEN) {
            return 1;
        }
        if (onlyResolution >= 0) {
            return Math.max(0, 1 - Math.abs(level - onlyResolution));
        }
        return scaled(scaling == Scaling.LIT ? upscale.litShare(level) : upscale.renderedShare(level));
    }

    Counter asCounter(Upscale upscale) {
        String pricedBy = costsByLevel ? effect.name : null;
        boolean onScreen = scaling != Scaling.NONE && effect.kind != Effect.Kind.OFF_SCREEN;
        return scaling == Scaling.LIT || (!onScreen && onlyResolution < 0)
                ? new Counter(name, pricedBy, onScreen)
                : new Counter(
                        name,
                        pricedBy,
                        onScreen,
                        Stream.of(0, 1, 2)
                                .map(level -> shareAtResolution(level, upscale))
                                .toList());
    }

    private double scaled(double targetShare) {
        return switch (scaling) {
            case NONE -> 1;
            case PIXELS, LIT -> targetShare;
            case BLOCKS -> Math.pow(targetShare, BLOCK_EXPONENT);
        };
    }
}
