package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.SceneDescription;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;

/** Puts the hall together and lights it. */
public final class Hall {
    private static final int[] SIDES = {-1, 1};
    private static final int[] LANTERN_BAYS = {0, 2, 4};
    private static final double LANTERN_HEIGHT = 4.4;
    private static final float LANTERN_DROP = 1.75f;
    private static final double ARMILLARY_Z = -2;
    private static final double FLOOR_GRID = 0.4;

    private Hall() {}

    public static Assembly model() {
        Assembly hall = new Assembly()
                .add(floor(), Palette.PAVING)
                .add(EndWalls.apse(), at(0, 0, -Plan.HALF_LENGTH))
                .add(EndWalls.window(), at(0, 0, Plan.HALF_LENGTH).rotateY(degrees(180)));
        addBays(hall);
        addSupports(hall);
        addFurniture(hall);
        return hall;
    }

    public static SceneDescription description() {
        double[] lamplight = xyz(1, 0.66, 0.34);
        List<SceneDescription.Lamp> lamps = new ArrayList<>();
        for (int side : SIDES) {
            for (int bay : LANTERN_BAYS) {
                lamps.add(SceneDescription.Lamp.omni(
                        xyz(side * Plan.BAY, LANTERN_HEIGHT, Plan.bayCentre(bay)), lamplight, 6, 5));
            }
        }
        lamps.add(SceneDescription.Lamp.omni(xyz(0, 1, 1.5 - Plan.HALF_LENGTH), xyz(1, 0.85, 0.65), 50, 11)
                .aimed(xyz(0, 0.75, -0.66), 18, 40));
        return new SceneDescription(
                SceneDescription.FORMAT,
                "hall.glb",
                1.2,
                "neutral",
                new SceneDescription.Sunlight(xyz(0.16, 0.8, 0.56), xyz(1, 0.87, 0.68), 7, 32),
                new SceneDescription.Surroundings(1.7, true, xyz(0, 2.6, 2)),
                lamps,
                Tour.START,
                Map.of("tour", Tour.flight()));
    }

    private static Mesh floor() {
        double width = 2 * Plan.HALF_WIDTH;
        double length = 2 * Plan.HALF_LENGTH + Plan.BAY;
        Mesh floor = Surfaces.grid(
                (int) (width / FLOOR_GRID),
                (int) (length / FLOOR_GRID),
                (u, v) -> point(width * (u - 0.5), 0, Plan.HALF_LENGTH - length * v));
        return Surfaces.mapped(floor, p -> new Vector2f(p.x, p.z).div(Plan.BAY));
    }

    private static void addBays(Assembly hall) {
        Matrix4f here = new Matrix4f();
        Assembly side = new Assembly()
                .add(Arcade.arch(), here)
                .add(Arcade.entablature(), here)
                .add(Aisle.windowWall(), here)
                .add(Aisle.ceiling(), here)
                .add(Vault.flank(), at(0, Plan.VAULT_SPRING, Plan.BAY).rotateY(degrees(90)));
        Assembly crown = Vault.crown();
        for (int bay = 0; bay < Plan.BAYS; bay++) {
            hall.add(crown, at(0, Plan.VAULT_SPRING, Plan.bayCentre(bay)));
            for (int sign : SIDES) {
                hall.add(side, at(sign * Plan.BAY, 0, Plan.bayCentre(bay)).rotateY(degrees(-90 * sign)));
            }
        }
    }

    /** What stands on the lines between bays. */
    private static void addSupports(Assembly hall) {
        Assembly column = Column.build();
        Assembly arch = Arcade.arch();
        Mesh pilaster = Aisle.pilaster();
        Mesh rib = Vault.rib();
        for (int line = 0; line <= Plan.BAYS; line++) {
            float z = line * Plan.BAY - Plan.HALF_LENGTH;
            hall.add(rib, Palette.TRIM, at(0, Plan.VAULT_SPRING, z));
            for (int side : SIDES) {
                hall.add(column, at(side * Plan.BAY, 0, z))
                        .add(arch, at(side * 1.5 * Plan.BAY, 0, z))
                        .add(pilaster, Palette.TRIM, at(side * Plan.HALF_WIDTH, 0, z));
            }
        }
    }

    private static void addFurniture(Assembly hall) {
        Matrix4f planted = at(0, Ornaments.URN_HEIGHT - 0.05, 0);
        Assembly palm = Ornaments.urn().add(Plants.palm(), planted);
        Assembly orangeTree = Ornaments.urn().add(Plants.orangeTree(), planted);
        Assembly lantern = Ornaments.lantern(LANTERN_DROP);
        Assembly showcase = Ornaments.showcase();
        Armillary.addTo(hall, at(0, 0, ARMILLARY_Z));
        for (int side : SIDES) {
            for (int bay : LANTERN_BAYS) {
                hall.add(lantern, at(side * Plan.BAY, LANTERN_HEIGHT, Plan.bayCentre(bay)));
            }
            hall.add(palm, at(side * 2.2, 0, -10.8).rotateY(side))
                    .add(palm, at(side * 3.9, 0, 2).rotateY(2 * side))
                    .add(orangeTree, at(side * 2.9, 0, -4).rotateY(side))
                    .add(showcase, at(side * Plan.BAY, 0, Plan.bayCentre(4)));
        }
    }
}
