package wattframe.viewer;

import static org.joml.Math.clamp;

import wattframe.frame.Setting;
import wattframe.gl.Screen;
import wattframe.render.FrameInput;
import wattframe.render.view.Comparison;
import wattframe.render.view.Viewport;

/** The live picture against another setting's. The second picture is drawn between frames, where no meter counts it. */
final class ComparisonView implements AutoCloseable {
    /** A drag takes hold of the divider within this share of the width. */
    private static final double GRIP = 0.025;

    private final Viewport viewport;
    private final Comparison comparison;
    private Mode mode = Mode.OFF;
    private double divider = 0.6;
    private double extraSeconds;

    /** What the live picture is set against. */
    enum Mode {
        OFF("Off"),
        MAX("Best"),
        MIN("Lowest"),
        HEAT("Heat");

        final String label;

        Mode(String label) {
            this.label = label;
        }

        Mode next() {
            return values()[(ordinal() + 1) % values().length];
        }
    }

    ComparisonView(Viewport viewport) {
        this.viewport = viewport;
        comparison = new Comparison(viewport);
    }

    Mode mode() {
        return mode;
    }

    void setMode(Mode chosen) {
        mode = chosen;
    }

    Setting other() {
        return mode == Mode.MIN ? viewport.space().cheapest() : viewport.space().best();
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

    /** Returns how long the second picture took when it was last drawn. */
    double extraSeconds() {
        return extraSeconds;
    }

    /** Brings the second picture up to date, and returns the seconds that it took: none if it was already so. */
    double update(FrameInput input) {
        if (mode == Mode.OFF) {
            comparison.close();
            return 0;
        }
        Stopwatch watch = new Stopwatch();
        if (!comparison.update(input, other())) {
            return 0;
        }
        // Without this wait, its work would run on into the live frame's timer.
        viewport.gl().finish();
        extraSeconds = watch.seconds();
        return extraSeconds;
    }

    /** Fills the window with the last frame, as the mode has it. */
    void show(Screen screen) {
        if (mode == Mode.OFF) {
            screen.fillWith(viewport.output());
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
