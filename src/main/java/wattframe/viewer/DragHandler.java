package wattframe.viewer;

import wattframe.window.Input;
import wattframe.window.Pointer;

/** Follows the pointer while a button is held. */
final class DragHandler {
    private final Input input;
    private Pointer before;
    private Grip grip = Grip.NOTHING;

    private enum Grip {
        NOTHING,
        PANEL,
        DIVIDER,
        CAMERA
    }

    DragHandler(Input input) {
        this.input = input;
        before = input.pointer();
    }

    /** A drag belongs to whatever it began on, wherever it goes. */
    void follow(CameraController cameraController, ComparisonView compare, boolean overPanel, double aspect) {
        Pointer pointer = input.pointer();
        if (!pointer.isHeld()) {
            grip = Grip.NOTHING;
        } else if (grip == Grip.NOTHING) {
            grip = overPanel ? Grip.PANEL : compare.isGrippedAt(pointer.x()) ? Grip.DIVIDER : Grip.CAMERA;
        } else if (grip == Grip.DIVIDER) {
            compare.moveDivider(pointer.x());
        } else if (grip == Grip.CAMERA && !pointer.equals(before)) {
            double right = (pointer.x() - before.x()) * aspect;
            double down = pointer.y() - before.y();
            cameraController.stopPlaying();
            if (pointer.left()) {
                cameraController.freeCamera.turn(right, down);
            } else {
                cameraController.freeCamera.pan(right, down);
            }
        }
        before = pointer;
    }
}
