package wattframe.calibrate;

import wattframe.task.UnavailableException;

/** What was measured cannot make a usable profile. The shipped models still serve. */
public final class CalibrationFailure extends UnavailableException {
    private static final long serialVersionUID = 1L;

    CalibrationFailure(String message) {
        super(message + "; any stored profile is intact");
    }
}
