package wattframe.render.mesh.effect;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.Counter;
import wattframe.frame.Effect;

/**
 * A kind of work that passes count, with its two prices. There is no default price: work that another counter's price
 * covers says so. {@code docs/display.md} derives the operations.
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
    private @Nullable ToDoubleFunction<WorkCounts> demandEstimate;

    /** How a count follows the size of the target that its effect draws into. */
    enum Scaling {
        NONE,
        PIXELS,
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

    /** Returns what the view would count at the best setting. */
    public double demand(WorkCounts drawn, Blend blend, double pixelShare) {
        return demandEstimate != null
                ? demandEstimate.applyAsDouble(drawn)
                : drawn.of(this) / shareOfBest(blend, pixelShare);
    }

    double shareOfBest(Blend blend, double pixelShare) {
        double targetShare = effect.kind == Effect.Kind.OFF_SCREEN
                ? effect.fragmentShare((int) Math.round(blend.level(effect.index())))
                : pixelShare;
        return switch (scaling) {
            case NONE -> 1;
            case PIXELS -> targetShare;
            case BLOCKS -> Math.pow(targetShare, BLOCK_EXPONENT);
        };
    }

    boolean isOnScreen() {
        return scaling == Scaling.PIXELS && effect.kind != Effect.Kind.OFF_SCREEN;
    }

    Counter asCounter() {
        return new Counter(name, costsByLevel ? effect.name : null, isOnScreen());
    }
}
