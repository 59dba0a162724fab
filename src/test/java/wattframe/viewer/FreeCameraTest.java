package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

class FreeCameraTest {
    private static final Camera START = new Camera(new Vector3d(0, 0, 5), new Vector3d(), 60);

    @Test
    void speedFollowsTheSizeOfTheSceneAndTheWheel() {
        assertThat(travel(1000, 0)).isCloseTo(1000 * travel(1, 0), withinPercentage(1e-6));
        assertThat(travel(1, 2)).isCloseTo(1.25 * 1.25 * travel(1, 0), withinPercentage(1e-6));
    }

    @Test
    void anOrbitKeepsItsDistanceAndStopsShortOfThePole() {
        FreeCamera freeCamera = new FreeCamera(START, cube(1));
        freeCamera.toggleOrbit();
        freeCamera.turn(0.3, 10);
        assertThat(freeCamera.camera().target().length()).isLessThan(1e-9);
        assertThat(freeCamera.camera().eye().length()).isCloseTo(5, within(1e-9));
        assertThat(freeCamera.camera().forward().y).isBetween(-0.9999, -0.99);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 2.4})
    void framingPutsEveryCornerInThePicture(double aspect) {
        FreeCamera freeCamera = new FreeCamera(START, cube(30));
        freeCamera.turn(0.2, 0.1);
        freeCamera.frame(aspect);
        Matrix4d toClip = new Matrix4d()
                .perspective(Math.toRadians(60), aspect, 0.1, 1e4)
                .lookAt(freeCamera.camera().eye(), freeCamera.camera().target(), new Vector3d(0, 1, 0));
        double farthestOut = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vector3d place = toClip.transformProject(new Vector3d(corner & 1, corner >> 1 & 1, corner >> 2)
                    .mul(60)
                    .sub(30, 30, 30));
            farthestOut = Math.max(farthestOut, Math.max(Math.abs(place.x), Math.abs(place.y)));
        }
        assertThat(farthestOut).isBetween(0.6, 1.0);
    }

    @Test
    void aRecordedPauseStaysStillWhenItIsPlayed() {
        FreeCamera freeCamera = new FreeCamera(START, cube(10));
        PathRecorder recorder = new PathRecorder(100, START);
        for (int frame = 1; frame <= 80; frame++) {
            freeCamera.move(0, 0, frame <= 8 || frame > 72 ? 0.125 : 0);
            recorder.add(100 + frame / 8.0, freeCamera.camera());
        }
        CameraPath path = recorder.finish(110, freeCamera.camera());
        assertThat(path.keys()).hasSizeLessThan(25);
        assertThat(path.at(2).eye().distance(path.at(8).eye())).isLessThan(1e-9);
        assertThat(path.at(path.seconds()).eye().distance(freeCamera.camera().eye()))
                .isLessThan(1e-9);
    }

    private static double travel(double halfSide, double notches) {
        FreeCamera freeCamera = new FreeCamera(START, cube(halfSide));
        freeCamera.wheel(notches);
        freeCamera.move(0, 0, 1);
        return START.eye().z() - freeCamera.camera().eye().z();
    }

    private static Bounds cube(double halfSide) {
        return new Bounds(new Vector3f((float) -halfSide), new Vector3f((float) halfSide));
    }
}
