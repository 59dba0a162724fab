package wattframe.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;

/** Chooses a scene's start camera and default path. A scene file that gives both is not analysed at all. */
final class FirstView {
    /** This bounds the wait, and the warnings, for a file that has hundreds of useless cameras. */
    private static final int MOST_CAMERAS = 16;

    private final Obstacles obstacles;
    private final List<Warning> warnings = new ArrayList<>();
    private final boolean isAuthored;
    private final Choice choice;

    private record Choice(Camera camera, Supplier<CameraPath> path, Supplier<Vantage> vantage) {}

    /** The cameras are in world space. {@code given} is the scene file's, which is always obeyed. */
    FirstView(Obstacles obstacles, @Nullable Camera given, List<Camera> modelCameras, Supplier<VoxelGrid> voxels) {
        this.obstacles = obstacles;
        Optional<Camera> own = Optional.ofNullable(given).or(() -> firstUsable(modelCameras));
        isAuthored = own.isPresent();
        choice = own.map(this::authored)
                .or(() -> ClosedRoom.camera(obstacles.bounds(), obstacles.totals(), voxels)
                        .map(this::inRoom))
                .or(() -> BuildingCamera.of(obstacles).map(this::inBuilding))
                .orElseGet(this::ofObject);
    }

    Camera camera() {
        return choice.camera();
    }

    /** Tells whether the camera is the scene file's or the model's own. */
    boolean isAuthored() {
        return isAuthored;
    }

    CameraPath defaultPath() {
        return choice.path().get();
    }

    /** Each call casts a few hundred rays if the camera is a file's own. */
    Vantage vantage() {
        return choice.vantage().get();
    }

    List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    private Optional<Camera> firstUsable(List<Camera> cameras) {
        for (int i = 0; i < Math.min(cameras.size(), MOST_CAMERAS); i++) {
            Optional<String> fault =
                    CameraCheck.fault(cameras.get(i), obstacles, () -> framing().camera());
            if (fault.isEmpty()) {
                return Optional.of(cameras.get(i));
            }
            warnings.add(Warning.ignoredCamera(i + 1, fault.get()));
        }
        return Optional.empty();
    }

    private Choice authored(Camera camera) {
        return new Choice(camera, () -> DefaultPath.from(camera, obstacles), () -> Vantage.of(camera, obstacles));
    }

    private Choice inRoom(Camera camera) {
        return new Choice(camera, () -> DefaultPath.from(camera, obstacles), () -> Vantage.INSIDE_BUILDING);
    }

    private Choice inBuilding(Camera camera) {
        return new Choice(camera, () -> DefaultPath.towardTarget(camera, obstacles), () -> Vantage.INSIDE_BUILDING);
    }

    private Choice ofObject() {
        ObjectFraming framing = framing();
        return new Choice(framing.camera(), framing::path, () -> Vantage.OUTSIDE_OBJECT);
    }

    private ObjectFraming framing() {
        return new ObjectFraming(obstacles, obstacles.totals().meanNormal());
    }
}
