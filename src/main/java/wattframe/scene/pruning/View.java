package wattframe.scene.pruning;

import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.splat.Splats;

/**
 * A picture to draw, or a sparser grid of samples of it. Only the low-pass filter depends on a picture's size, so a
 * large picture can be judged for the price of a small one.
 *
 * @param size how many samples are taken
 * @param pixelsPerSample how many of the picture's pixels lie between two samples
 * @param weight how much an error in this view counts
 */
record View(Camera camera, Size size, float pixelsPerSample, float weight) {

    static View of(Camera camera, Size size) {
        return new View(camera, size, 1, 1);
    }

    /** Returns the variance that the low-pass filter adds, in samples squared. */
    float dilation() {
        return Splats.DILATION / (pixelsPerSample * pixelsPerSample);
    }

    /** Returns the focal length in samples. */
    float focalLength() {
        return (float) (0.5 * size.height() / Math.tan(Math.toRadians(camera.verticalFovDegrees()) / 2));
    }
}
