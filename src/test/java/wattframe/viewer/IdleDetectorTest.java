package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wattframe.governor.Reason;

class IdleDetectorTest {
    private static final double FRAME_SECONDS = 0.125;

    private final IdleDetector idleDetector = new IdleDetector();

    @Test
    void aNewTaskIsDrawnLongerThanANewViewAndNeitherForEver() {
        assertThat(framesUntilRest("here", "10 W", Reason.LEAST_ERROR)).isEqualTo(24);
        assertThat(framesUntilRest("here", "10 W", Reason.LEAST_ERROR)).isZero();
        assertThat(framesUntilRest("there", "10 W", Reason.LEAST_ERROR)).isEqualTo(6);
        assertThat(framesUntilRest("there", "20 W", Reason.LEAST_ERROR)).isEqualTo(24);
    }

    @Test
    void aBetterSettingIsWaitedForButNotForEver() {
        assertThat(framesUntilRest("here", "10 W", Reason.WAITING)).isEqualTo(64);
    }

    @Test
    void anEndlessTransitionIsWaitedForOnlyIfItsLastFrameWillStay() {
        framesUntilRest("here", "10 W", Reason.LEAST_ERROR);
        assertThat(framesOfEasing("there", false)).isEqualTo(64);
        assertThat(framesOfEasing("elsewhere", true)).isEqualTo(4);
    }

    private int framesOfEasing(String view, boolean willBeRefined) {
        int frames = 0;
        for (; frames < 1000 && idleDetector.needsFrame(view, "10 W", willBeRefined); frames++) {
            idleDetector.drew(FRAME_SECONDS, true, Reason.LEAST_ERROR);
        }
        return frames;
    }

    private int framesUntilRest(String view, String task, Reason reason) {
        int frames = 0;
        for (; frames < 1000 && idleDetector.needsFrame(view, task, false); frames++) {
            idleDetector.drew(FRAME_SECONDS, false, reason);
        }
        return frames;
    }
}
