package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.SceneDescription;
import wattframe.generator.kit.SceneDescription.Lamp;
import wattframe.generator.kit.SceneDescription.Sunlight;
import wattframe.generator.kit.SceneDescription.Surroundings;

/** Puts the station together and lights it. */
public final class Subway {
    private static final List<Integer> GRATED_BAYS = List.of(1, 4, 6, 7);
    private static final List<Integer> WINDBREAK_BAYS = List.of(1, 3, 5);
    private static final double PENDANT_X = 0;
    private static final double PENDANT_HEIGHT = 3.9;
    private static final double SCONCE_HEIGHT = 2.3;
    private static final double SCONCE_WALL = 0.33 - Plan.HALF_WIDTH;
    private static final double SIGN_HEIGHT = 2.07;
    private static final Vector3fc SIGNAL = point(0.4, 2.4, -Plan.HALF_LENGTH);

    private Subway() {}

    public static Assembly model() {
        Assembly end = EndWall.build();
        Assembly exit = Signs.exit();
        double exitHeight = EndWall.PORTAL_HEIGHT + 0.55;
        Assembly subway = new Assembly()
                .add(Ground.platform())
                .add(Ground.track())
                .add(end, at(0, 0, -Plan.HALF_LENGTH))
                .add(end, at(0, 0, Plan.HALF_LENGTH).scale(1, 1, -1))
                .add(exit, at(EndWall.STAIR_CENTRE, exitHeight, -Plan.HALF_LENGTH))
                .add(
                        exit,
                        at(EndWall.STAIR_CENTRE, exitHeight, Plan.HALF_LENGTH).rotateY(degrees(180)))
                .add(Signs.clock(1.7), at(-2.4, 3.6, 2 * Plan.BAY))
                .add(Signs.signal(), new Matrix4f().translation(SIGNAL));
        addShell(subway);
        addFurniture(subway);
        Train.addTo(subway);
        return subway;
    }

    public static SceneDescription description() {
        return new SceneDescription(
                SceneDescription.FORMAT,
                "subway.glb",
                1.2,
                "neutral",
                new Sunlight(xyz(0.42, 0.86, 0.06), xyz(1, 0.88, 0.68), 11, 44),
                new Surroundings(1.5, true, xyz(-1, 2, 6)),
                lamps(),
                Tour.START,
                Map.of("tour", Tour.flight()));
    }

    private static void addShell(Assembly subway) {
        Assembly shell = Bay.shell();
        Assembly closed = Bay.closedCrown();
        Assembly grated = Bay.gratedCrown();
        Assembly rib = Bay.rib();
        Assembly pendant = Furniture.pendant(Plan.VAULT_SPRING + Plan.VAULT_RISE - PENDANT_HEIGHT);
        Assembly sconce = Furniture.sconce();
        for (int bay = 0; bay < Plan.BAYS; bay++) {
            Matrix4f centre = at(0, 0, Plan.bayCentre(bay));
            subway.add(shell, centre).add(GRATED_BAYS.contains(bay) ? grated : closed, centre);
        }
        for (double z : ribLines()) {
            subway.add(rib, at(0, 0, z))
                    .add(pendant, at(PENDANT_X, PENDANT_HEIGHT, z))
                    .add(sconce, at(SCONCE_WALL, SCONCE_HEIGHT, z).rotateY(degrees(90)));
        }
    }

    private static void addFurniture(Assembly subway) {
        Assembly bench = Furniture.bench();
        Assembly bin = Furniture.bin();
        Assembly windbreak = Furniture.windbreak();
        Assembly name = Signs.stationName();
        List<Assembly> posters = Palette.POSTERS.stream().map(Signs::poster).toList();
        for (int bay = 0; bay < Plan.BAYS; bay++) {
            double z = Plan.bayCentre(bay);
            Matrix4f wall = at(-Plan.HALF_WIDTH, 0, z).rotateY(degrees(90));
            Assembly sign = bay % 2 == 1 ? name : posters.get(bay / 2 % posters.size());
            subway.add(sign, new Matrix4f(wall).translate(point(0, SIGN_HEIGHT, 0)))
                    .add(sign, at(Plan.HALF_WIDTH, SIGN_HEIGHT, z).rotateY(degrees(-90)))
                    .add(bay % 2 == 1 ? bench : bin, new Matrix4f(wall).translate(point(0, 0, bay % 2 == 1 ? 0 : 0.4)));
            if (WINDBREAK_BAYS.contains(bay)) {
                subway.add(windbreak, at(0.75 - Plan.HALF_WIDTH, 0, z + 1.4));
            }
        }
    }

    private static List<Lamp> lamps() {
        double[] warm = xyz(1, 0.66, 0.34);
        double[] cool = xyz(0.7, 0.86, 1);
        List<Lamp> lamps = new ArrayList<>();
        for (double z : ribLines()) {
            lamps.add(Lamp.omni(xyz(PENDANT_X, PENDANT_HEIGHT, z), warm, 15, 6));
            lamps.add(Lamp.omni(xyz(SCONCE_WALL + Furniture.SCONCE_REACH, SCONCE_HEIGHT, z), warm, 5, 3.8));
        }
        lamps.add(Lamp.omni(xyz(SIGNAL.x(), SIGNAL.y(), -Plan.HALF_LENGTH + 0.5), xyz(1, 0.05, 0.02), 0.8, 2.5));
        for (int end : new int[] {-1, 1}) {
            // The skylight that spills down each stair, and a work light in each tunnel.
            lamps.add(Lamp.omni(xyz(EndWall.STAIR_CENTRE, 3.2, end * (Plan.HALF_LENGTH + 1.5)), cool, 8, 6));
            lamps.add(Lamp.omni(xyz(Plan.TRACK_CENTRE, 2, end * (Plan.HALF_LENGTH + 4)), xyz(0.2, 0.5, 1), 60, 4.5));
        }
        return lamps;
    }

    /** The z of each line between two bays. */
    private static double[] ribLines() {
        return IntStream.range(1, Plan.BAYS)
                .mapToDouble(line -> line * Plan.BAY - Plan.HALF_LENGTH)
                .toArray();
    }
}
