package wattframe.viewer;

import org.jspecify.annotations.Nullable;
import wattframe.governor.Reason;

/** Decides when a picture would only be drawn again the same, so that the viewer can rest. */
final class IdleDetector {
    /** This lets the governor see the last view, whose statistics come a few frames late. */
    private static final double SETTLED_SECONDS = 0.5;

    private static final int SETTLED_FRAMES = 6;
    /** A new task needs readings before the governor knows what fits. */
    private static final double NEW_TASK_SECONDS = 3;
    /** A transition or a better setting is worth waiting for, but a noisy meter can keep either going for ever. */
    private static final double MOST_SECONDS = 8;

    private @Nullable Object view;
    private @Nullable Object task;
    private double viewAge;
    private double taskAge;
    private double steadyAge;
    private int steadyFrames;
    private boolean waiting;
    private boolean undrawn;

    /**
     * Returns whether to draw a frame. Both arguments are compared with those of the call before.
     *
     * @param newView what is seen, and from where
     * @param newTask what the governor is asked to do, and at what size
     * @param willBeRefined whether the last frame is about to be replaced, so that it need not be the governor's best
     */
    boolean needsFrame(Object newView, Object newTask, boolean willBeRefined) {
        if (!newTask.equals(task)) {
            task = newTask;
            taskAge = 0;
            view = null;
        }
        if (!newView.equals(view)) {
            view = newView;
            undrawn = true;
            viewAge = 0;
            steadyAge = 0;
            steadyFrames = 0;
        }
        boolean unsettled = willBeRefined
                ? viewAge < SETTLED_SECONDS
                : viewAge < MOST_SECONDS && (steadyAge < SETTLED_SECONDS || steadyFrames < SETTLED_FRAMES || waiting);
        return unsettled || taskAge < NEW_TASK_SECONDS;
    }

    /** Tells whether the view or the task has changed since the last frame. */
    boolean isUndrawn() {
        return undrawn;
    }

    void drew(double seconds, boolean easing, Reason reason) {
        undrawn = false;
        viewAge += seconds;
        taskAge += seconds;
        steadyAge = easing ? 0 : steadyAge + seconds;
        steadyFrames = easing ? 0 : steadyFrames + 1;
        waiting = reason == Reason.WAITING;
    }
}
