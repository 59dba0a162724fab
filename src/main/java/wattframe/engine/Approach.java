package wattframe.engine;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import wattframe.render.FrameInput;
import wattframe.scene.CameraPath;

/**
 * A frame, with those just before it. What a frame costs depends on how the camera came to it, since a renderer keeps
 * what it can.
 */
public record Approach(List<FrameInput> before, FrameInput input) {
    private static final double FRAMES_PER_SECOND = 30;
    /** This is longer than any cache takes to catch up. */
    private static final int FRAMES = 20;

    /** The camera stands, and the scene's time runs. */
    public static Approach still(FrameInput input) {
        return new Approach(List.of(input.at(input.time() - 1 / FRAMES_PER_SECOND)), input);
    }

    /** The camera moves as at 30 frames a second, and stands at the path's start before that. */
    public static Approach along(CameraPath path, double time) {
        return of(secondsBefore -> FrameInput.along(path, Math.max(0, time - secondsBefore)));
    }

    /** The function gives the input so many seconds before the frame. */
    public static Approach of(DoubleFunction<FrameInput> earlier) {
        return new Approach(
                IntStream.range(0, FRAMES)
                        .mapToObj(frame -> earlier.apply((FRAMES - frame) / FRAMES_PER_SECOND))
                        .toList(),
                earlier.apply(0));
    }
}
