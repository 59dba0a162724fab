package wattframe.viewer;

import static org.joml.Math.clamp;

import wattframe.engine.MeteredRenderer;
import wattframe.frame.Setting;
import wattframe.gl.Screen;
import wattframe.render.Comparison;
import wattframe.render.Effects;
import wattframe.scene.Camera;

/** The live picture against another setting's. The second picture is drawn between frames, where no meter counts it. */
final class ComparisonView implements AutoCloseable {
    /** How near the divider a drag takes hold of it, as a share of the width. */
    private static final double GRIP = 0.025;

    private final MeteredRenderer rig;
    private final Comparison comparison;
    private Mode mode = Mode.OFF;
    private double divider = 0.6;
    private double extraSeconds;

    /** What the live picture is set against. */
    enum Mode {
        OFF("off"),
        MAX("max"),
        MIN("min"),
        HEAT("heat");

        final String label;

        Mode(String label) {
            this.label = label;
        }

        Mode next() {
            return values()[(ordinal() + 1) % values().length];
        }
    }

    ComparisonView(MeteredRenderer rig) {
        this.rig = rig;
        comparison = new Comparison(rig.gl(), rig.renderer());
    }

    Mode mode() {
        return mode;
    }

    void setMode(Mode chosen) {
        mode = chosen;
    }

    Setting other() {
        return mode == Mode.MIN ? Effects.SPACE.cheapest() : Effects.SPACE.best();
    }

    boolean isSplit() {
        return mode == Mode.MAX || mode == Mode.MIN;
    }

    double divider() {
        return divider;
    }

    boolean isGrippedAt(double x) {
        return isSplit() && Math.abs(x - divider) < GRIP;
    }

    void moveDivider(double x) {
        divider = clamp(0.01, 0.99, x);
    }

    /** How long the second picture took when it was last drawn. */
    double extraSeconds() {
        return extraSeconds;
    }

    /** Brings the second picture up to date, and returns the seconds that it took: none if it was already so. */
    double update(Camera camera) {
        if (mode == Mode.OFF) {
            comparison.close();
            return 0;
        }
        Stopwatch watch = new Stopwatch();
        if (!comparison.update(camera, other())) {
            return 0;
        }
        // Or its work would run on into the live frame's timer.
        rig.gl().finish();
        extraSeconds = watch.seconds();
        return extraSeconds;
    }

    /** Fills the window with the last frame, as the mode has it. */
    void show(Screen screen) {
        if (mode == Mode.OFF) {
            rig.renderer().output().copyToWindow(screen.size());
            return;
        }
        screen.bind();
        if (isSplit()) {
            comparison.drawSplit(divider);
        } else {
            comparison.drawHeatMap();
        }
    }

    @Override
    public void close() {
        comparison.close();
    }
}
