package wattframe.asset.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Warning;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;

/** Chooses a scene's start camera and default path. A scene file that gives both is not analysed at all. */
public final class FirstView {
    /** This bounds the wait, and the warnings, for a file that has hundreds of useless cameras. */
    private static final int MOST_CAMERAS = 16;

    private final List<Instance> instances;
    private final List<Instance> laterPoses;
    private final Obstacles obstacles;
    private final List<Warning> warnings = new ArrayList<>();
    private final boolean isAuthored;
    private final Choice choice;
    private @Nullable VoxelGrid voxels;

    private record Choice(Camera camera, Supplier<CameraPath> path, Supplier<Vantage> vantage) {}

    /**
     * Chooses at once. The cameras are in world space.
     *
     * @param laterPoses what moves, as it stands at other times; an object is framed with those too
     * @param given the scene file's camera, which is always obeyed
     */
    public FirstView(
            List<Instance> instances, List<Instance> laterPoses, @Nullable Camera given, List<Camera> modelCameras) {
        this.instances = instances;
        this.laterPoses = laterPoses;
        obstacles = new Obstacles(instances);
        Optional<Camera> own = Optional.ofNullable(given).or(() -> firstUsable(modelCameras));
        isAuthored = own.isPresent();
        choice = own.map(this::authored)
                .or(() -> ClosedRoom.camera(obstacles.bounds(), obstacles.totals(), this::voxels)
                        .map(this::inRoom))
                .or(() -> BuildingCamera.of(obstacles).map(this::inBuilding))
                .orElseGet(this::ofObject);
    }

    public Camera camera() {
        return choice.camera();
    }

    public CameraPath defaultPath() {
        return choice.path().get();
    }

    /** Each call casts a few hundred rays if the camera is a file's own. */
    public Vantage vantage() {
        return choice.vantage().get();
    }

    /** Returns a point in the open before the camera, from which a room can be captured. */
    public Vector3fc spaceAhead() {
        return Vantage.spaceBefore(camera(), obstacles);
    }

    /** Returns a direction from which the sun shines into the view of a room, if there is one. */
    public Optional<Vector3fc> sunThroughOpenings() {
        return SunPatches.towardSun(camera(), voxels());
    }

    /** A usable camera shows that the model's author saw it upright. */
    public boolean suggestsZUp(Path model) {
        return !isAuthored && UpAxisHint.suggestsZ(model, obstacles.bounds(), obstacles.totals());
    }

    public List<Warning> warnings() {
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

        Obstacles swept = laterPoses.isEmpty()
                ? obstacles
                : new Obstacles(
                        Stream.concat(instances.stream(), laterPoses.stream()).toList());
        return new ObjectFraming(swept::support, obstacles.totals().meanNormal());
    }

    private VoxelGrid voxels() {
        if (voxels == null) {
            voxels = new VoxelGrid(instances, obstacles.bounds());
        }
        return voxels;
    }
}
