package wattframe.asset.view;

import org.joml.Matrix4f;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;
import wattframe.testing.Scenes;

/** Generated buildings, none of which has a camera. */
public final class Buildings {
    private static final Material CLOTH =
            Material.named("cloth").colour(0.6f, 0.1f, 0.1f).doubleSided(true).build();
    private static final float QUARTER_TURN = (float) (Math.PI / 2);

    private Buildings() {}

    /**
     * Returns a stand-in for Crytek's Sponza, in centimetres, with the measurements of that model's parts. Its nave
     * runs along X from -1000 to 870, between z = -250 and 175, and its floor is at y = 0.
     */
    public static Blocks atrium() {
        Blocks atrium = new Blocks()
                .add(
                        Shapes.quad(2730, 1220),
                        new Matrix4f().translation(-65, 0, -35).rotateX(-QUARTER_TURN));
        // The walls are sheets: one faces the aisles, and two farther out face away, with nothing between them.
        sheets(atrium, 2730, 1220, 0, 870, -1);
        sheets(atrium, 2885, 1457, -116, 1271, 1);
        sheets(atrium, 3614, 2179, -126, 1347, 1);
        atrium.walls(-1000, 870, 385, 415, -250, 175, 400)
                .walls(-1000, 870, 865, 900, -250, 175, 400)
                .walls(-1000, 870, 320, 505, -250, 175, 60)
                .walls(-1000, 870, 820, 1300, -250, 175, 60)
                .walls(-1060, 940, 1300, 1429, -330, 255, 855);
        for (int x = -620; x <= 500; x += 370) {
            // Flagpoles reach over the nave.
            atrium.box(x - 6, x + 6, 830, 842, -250, 175);
        }
        Mesh column = Shapes.cylinder(32, 820, 12);
        Mesh pot = Shapes.sphere(40, 12);
        for (int bay = 0; bay <= 5; bay++) {
            for (float side : new float[] {-1, 1}) {
                float x = -988 + 370 * bay;
                atrium.of(Scenes.WHITE)
                        .add(column, x, 410, -37 + 243 * side)
                        .add(pot, x, bay % 3 == 1 ? 150 : 40, -37 + 185 * side);
                if (bay < 5) {
                    atrium.of(CLOTH)
                            .add(
                                    curtain(),
                                    new Matrix4f()
                                            .translation(x + 185, 0, -37 + 240 * side)
                                            .rotateY(side > 0 ? 0 : 2 * QUARTER_TURN)
                                            .rotateX(QUARTER_TURN)
                                            .translate(0, 0, -141));
                }
            }
        }
        return atrium;
    }

    /** Returns a room of 8 by 5 m with solid walls, a door, a window, a table and a pitched roof. */
    public static Blocks house() {
        return new Blocks()
                .box(-4.3, 4.3, -0.3, 0, -2.8, 2.8)
                .box(-4.3, 4.3, 2.7, 2.9, -2.8, 2.8)
                .box(-4.3, -4, 0, 2.7, -2.8, 2.8)
                .box(-4, 4, 0, 0.9, -2.8, -2.5)
                .box(-4, 4, 2.1, 2.7, -2.8, -2.5)
                .box(-4, -1, 0.9, 2.1, -2.8, -2.5)
                .box(1, 4, 0.9, 2.1, -2.8, -2.5)
                .box(-4, 4, 0, 2.7, 2.5, 2.8)
                // The door is in line with the room's length.
                .box(4, 4.3, 0, 2.7, -2.8, -0.5)
                .box(4, 4.3, 0, 2.7, 0.5, 2.8)
                .box(4, 4.3, 2.1, 2.7, -0.5, 0.5)
                .box(-1, 1, 0.7, 0.75, -0.5, 0.5)
                .add(
                        Sweep.straight(
                                Profile.from(3.2, 2.9).to(0, 5).to(-3.2, 2.9).to(3.2, 2.9), 9, 1),
                        new Matrix4f().rotationY(QUARTER_TURN));
    }

    /** Returns a court of 16 by 12 m with a monument at its centre, and a roofed walk around it. */
    public static Blocks cloister() {
        Blocks cloister = new Blocks()
                .box(-11.5, 11.5, -0.3, 0, -9.5, 9.5)
                .walls(-11, 11, 0, 3.5, -9, 9, 0.5)
                .walls(-8, 8, 3.5, 4, -6, 6, 3.5)
                .box(-0.6, 0.6, 0, 2.5, -0.6, 0.6);
        Mesh column = Shapes.cylinder(0.2f, 3.5f, 8);
        for (int x = -8; x <= 8; x += 2) {
            for (int z = -6; z <= 6; z += Math.abs(x) == 8 ? 2 : 12) {
                cloister.add(column, x, 1.75f, z);
            }
        }
        return cloister;
    }

    /** Returns a room of 4 by 8 m whose walls are sheets that face inward. */
    public static Blocks closedRoom() {
        return new Blocks().shell(-2, 2, 0, 3, -4, 4).box(0.25, 1.75, 0.7, 0.8, 1.25, 2.75);
    }

    private static void sheets(Blocks atrium, float length, float width, float bottom, float top, int facing) {
        for (int side = 0; side < 4; side++) {
            atrium.add(
                    Shapes.quad(side % 2 == 0 ? length : width, top - bottom),
                    new Matrix4f()
                            .translation(-65, (bottom + top) / 2, -35)
                            .rotateY(side * QUARTER_TURN)
                            .translate(0, 0, facing * (side % 2 == 0 ? width : length) / 2));
        }
    }

    private static Mesh curtain() {
        Profile folds = Profile.from(-144, 0);
        for (int x = -140; x <= 144; x += 4) {
            folds.to(x, 10 * Math.sin(x / 7.0));
        }
        return Sweep.straight(folds, 282, 1);
    }
}
