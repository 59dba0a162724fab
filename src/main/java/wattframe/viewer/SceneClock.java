package wattframe.viewer;

/** The scene's time, which follows the viewer's own except while it is paused. */
final class SceneClock {
    private double startedAt;
    private double pausedAt = Double.NaN;

    double at(double now) {
        return (isPaused() ? pausedAt : now) - startedAt;
    }

    boolean isPaused() {
        return !Double.isNaN(pausedAt);
    }

    void togglePause(double now) {
        if (isPaused()) {
            startedAt += now - pausedAt;
            pausedAt = Double.NaN;
        } else {
            pausedAt = now;
        }
    }

    /** Goes back to time zero, and stays paused if it was. */
    void restart(double now) {
        startedAt = now;
        pausedAt = isPaused() ? now : Double.NaN;
    }
}
