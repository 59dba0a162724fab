package wattframe.engine;

import java.util.function.Consumer;

/**
 * Times one pass of each frame, being told as each pass ends. Reading the timer waits for the rasteriser, so it is read
 * only after that pass, and after the one that came before it in the last frame.
 */
final class PassTimer implements Consumer<String> {
    private final FrameTimer timer;
    private final String timed;
    private String expectedBefore = "";
    private String last = "";
    private double start = Double.NaN;
    private double seconds = Double.NaN;

    PassTimer(FrameTimer timer, String timed) {
        this.timer = timer;
        this.timed = timed;
    }

    @Override
    public void accept(String pass) {
        if (pass.equals(timed)) {
            seconds = last.equals(expectedBefore) ? timer.workSoFar() - start : Double.NaN;
            expectedBefore = last;
        } else if (pass.equals(expectedBefore)) {
            start = timer.workSoFar();
        }
        last = pass;
    }

    /** Ends a frame, and returns the pass's time in it; NaN if it did not run, or followed another pass than before. */
    double take() {
        double taken = seconds;
        seconds = Double.NaN;
        start = Double.NaN;
        return taken;
    }
}
