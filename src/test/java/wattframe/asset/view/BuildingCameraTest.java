package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Material;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

class BuildingCameraTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "0.008, 0", "0.008, 90", "10, 25", "-0.01, 0"})
    void anAtriumOpensAtEyeHeightLookingDownItsNaveInAnyUnit(float scale, float degrees) {
        Matrix4f placed = new Matrix4f()
                .rotationY((float) Math.toRadians(degrees))
                .scale(scale, Math.abs(scale), Math.abs(scale));
        Matrix4d back = new Matrix4d(placed).invert();

        FirstView view = Buildings.atrium().transformed(placed).view();

        Camera camera = view.camera().transformed(back);
        assertThat(view.vantage()).isEqualTo(Vantage.INSIDE_BUILDING);
        assertThat(camera.eye().y()).isBetween(150.0, 220.0);
        assertThat(camera.eye().z()).isCloseTo(-37, within(30.0));
        assertThat(Math.abs(camera.eye().x())).isGreaterThan(700);
        assertThat(-Math.signum(camera.eye().x()) * camera.forward().x).isGreaterThan(0.98);
        assertStaysIn(
                space(-1000, 870, 150, 220, -230, 155),
                Blocks.cameras(view.defaultPath().transformed(back)),
                500);
    }

    static Stream<Arguments> buildings() {
        return Stream.of(
                arguments("closed room", Buildings.closedRoom(), space(-2, 2, 1.2, 1.9, -4, 4)),
                arguments(
                        "room with a pillar at its centre",
                        Buildings.closedRoom().box(-0.3, 0.3, 0, 3, -0.3, 0.3),
                        space(-2, 2, 1.2, 1.9, -4, 4)),
                arguments("house", Buildings.house(), space(-4, 4, 1.2, 1.9, -2.5, 2.5)),
                arguments(
                        "house on a lawn",
                        Buildings.house().box(-6, 6, -0.4, -0.1, -5, 5),
                        space(-4, 4, 1.2, 1.9, -2.5, 2.5)),
                arguments(
                        "house above a cellar stair",
                        Buildings.house().box(2, 4, -2.5, -0.3, 1.5, 2.5),
                        space(-4, 4, 1.2, 1.9, -2.5, 2.5)),
                arguments("cloister", Buildings.cloister(), space(-8, 8, 1.2, 1.9, -6, 6)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("buildings")
    void aBuildingIsSeenFromInsideAndItsPathStaysThere(String name, Blocks building, Bounds inside) {
        FirstView view = building.view();
        Obstacles obstacles = building.obstacles();
        List<Camera> cameras = Blocks.cameras(view.defaultPath());

        assertThat(view.vantage()).isEqualTo(Vantage.INSIDE_BUILDING);
        assertThat(Vantage.of(view.camera(), obstacles)).isEqualTo(Vantage.INSIDE_BUILDING);
        assertThat(obstacles.distanceAlong(
                        new Vector3f(view.camera().eye()),
                        new Vector3f(view.camera().forward())))
                .isGreaterThan(5);
        assertStaysIn(inside, cameras, 1);
        assertThat(cameras).allMatch(camera -> obstacles.distanceTo(new Vector3f(camera.eye()), 1) > 0.1);
    }

    @Test
    void aShellThatFacesInwardIsSeenDownItsLengthEvenWithNoLevelFloor() {
        FirstView view = new Blocks()
                .add(Blocks.insideOut(Shapes.sphere(1, 16)), new Matrix4f().scaling(2, 2, 6))
                .view();

        assertThat(view.vantage()).isEqualTo(Vantage.INSIDE_BUILDING);
        assertThat(Math.abs(view.camera().forward().z)).isGreaterThan(0.8);
    }

    @Test
    void neitherAnObjectNorOneBeforeABackdropThatFacesItIsAClosedRoom() {
        for (Blocks model : List.of(
                new Blocks().box(-2, 2, -1.5, 1.5, -4, 4),
                new Blocks().shell(-2, 2, -1.5, 1.5, -4, 4).box(-0.25, 0.25, -0.25, 0.25, -0.25, 0.25))) {
            Obstacles obstacles = model.obstacles();
            VoxelGrid grid = new VoxelGrid(model.instances(), obstacles.bounds());

            assertThat(ClosedRoom.camera(obstacles.bounds(), obstacles.totals(), () -> grid))
                    .isEmpty();
        }
    }

    static Stream<Arguments> hollowObjects() {
        return Stream.of(
                arguments("solid box", new Blocks().box(0, 4, 0, 3, 0, 8)),
                arguments(
                        "double-sided boxes",
                        new Blocks()
                                .of(Material.named("box").doubleSided(true).build())
                                .box(0, 4, 0, 3, 0, 8)
                                .box(0.1, 3.9, -0.1, 0.1, 0.1, 7.9)),
                arguments(
                        "vase",
                        turned(Profile.from(0, 0)
                                .to(5, 0)
                                .to(6, 8)
                                .to(2, 14)
                                .to(2, 18)
                                .to(1.7, 18)
                                .to(1.7, 14)
                                .to(5.7, 8)
                                .to(4.7, 0.5)
                                .to(0, 0.5))),
                arguments(
                        "squat jar",
                        turned(Profile.from(0, 0)
                                .to(6, 0)
                                .to(6, 5)
                                .to(2, 5)
                                .to(2, 4.7)
                                .to(5.7, 4.7)
                                .to(5.7, 0.3)
                                .to(0, 0.3))),
                arguments(
                        "cup",
                        turned(Profile.from(0, 0)
                                .to(4, 0)
                                .to(4, 9)
                                .to(3.7, 9)
                                .to(3.7, 0.5)
                                .to(0, 0.5))),
                arguments(
                        "bowl",
                        turned(Profile.from(0, -8)
                                .around(0, 0, 90, 8)
                                .to(7.5, 0)
                                .around(0, 0, -90, 8))),
                arguments(
                        "helmet",
                        turned(Profile.from(0, 9)
                                .around(0, 0, -130, 8)
                                .to(7.7, -6.4)
                                .around(0, 0, 130, 8))),
                arguments("open crate", crate()),
                arguments("crate with a rim", crate().walls(0.3, 5.7, 2.9, 3, 0.2, 3.8, 0.2)),
                arguments("crate on its side", crate().transformed(new Matrix4f().rotationX((float) Math.PI / 2))),
                arguments(
                        "cupboard",
                        new Blocks()
                                .box(0, 1, -0.02, 0, 0, 0.6)
                                .walls(0, 1, 0, 2, 0, 0.6, 0.02)
                                .box(0, 1, 2, 2.02, 0, 0.6)),
                arguments("car", car()),
                arguments("car on a mat", car().box(-1.1, 1.1, -0.01, 0, -2.3, 2.3)),
                arguments("house in a park", Buildings.house().box(-20, 20, -0.4, -0.1, -20, 20)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("hollowObjects")
    void whatIsMerelyHollowIsSeenFromOutside(String name, Blocks object) {
        FirstView view = object.view();

        assertThat(view.vantage()).isEqualTo(Vantage.OUTSIDE_OBJECT);
        assertThat(Vantage.of(view.camera(), object.obstacles())).isEqualTo(Vantage.OUTSIDE_OBJECT);
        assertThat(object.obstacles()
                        .bounds()
                        .distanceTo(new Vector3f(view.camera().eye())))
                .isPositive();
    }

    private static void assertStaysIn(Bounds space, List<Camera> cameras, double leastTravel) {
        assertThat(cameras)
                .allSatisfy(camera -> assertThat(space.distanceTo(new Vector3f(camera.eye())))
                        .as("%s", camera)
                        .isZero());
        assertThat(cameras.get(300).eye().distance(cameras.get(0).eye())).isGreaterThan(leastTravel);
    }

    private static Bounds space(double x0, double x1, double y0, double y1, double z0, double z1) {
        return new Bounds(new Vector3f().set(x0, y0, z0), new Vector3f().set(x1, y1, z1));
    }

    private static Blocks turned(Profile profile) {
        return new Blocks().add(Sweep.lathe(profile, 24), 0, 0, 0);
    }

    private static Blocks crate() {
        return new Blocks().box(0, 6, -0.1, 0, 0, 4).walls(0, 6, 0, 3, 0, 4, 0.1);
    }

    /** The cabin is as square and as roomy as a van's, so only the wheels tell it from a house. */
    private static Blocks car() {
        Blocks car = new Blocks()
                .box(-0.9, 0.9, 0.2, 0.3, -2.1, 2.1)
                .walls(-0.85, 0.85, 0.3, 1.45, -2, 1.2, 0.05)
                .box(-0.9, 0.9, 1.45, 1.5, -2.05, 1.25)
                .box(-0.9, 0.9, 0.3, 0.9, 1.25, 2.1);
        for (int side = -1; side <= 1; side += 2) {
            car.box(0.15 * side, 0.7 * side, 0.3, 0.55, 0, 0.5).box(0.15 * side, 0.7 * side, 0.55, 1.2, -0.1, 0);
            for (int end = -1; end <= 1; end += 2) {
                car.add(
                        Shapes.cylinder(0.32f, 0.2f, 16),
                        new Matrix4f()
                                .translation(0.9f * side, 0.32f, 1.4f * end)
                                .rotateZ((float) Math.PI / 2));
            }
        }
        return car;
    }
}
