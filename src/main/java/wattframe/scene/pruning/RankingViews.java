package wattframe.scene.pruning;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.image.Size;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;

/** Chooses the views that splats are ranked from: along the scene's path, all around it, and within it. */
final class RankingViews {
    private enum Kind {
        PATH,
        BESIDE_PATH,
        AROUND,
        WITHIN
    }

    private static final List<Kind> OF_AN_OBJECT =
            List.of(Kind.AROUND, Kind.PATH, Kind.AROUND, Kind.AROUND, Kind.WITHIN, Kind.AROUND, Kind.PATH, Kind.AROUND);
    /** A place's bounds may reach the horizon, where nobody goes, so most of its views are near the path. */
    private static final List<Kind> OF_A_PLACE = List.of(
            Kind.PATH,
            Kind.BESIDE_PATH,
            Kind.PATH,
            Kind.BESIDE_PATH,
            Kind.PATH,
            Kind.BESIDE_PATH,
            Kind.PATH,
            Kind.WITHIN);

    /** Views are square, and a place fills a screen that is so much wider than it is high. */
    private static final double SCREEN_ASPECT = 16 / 9.0;

    /** A view within an object is often inside its solid parts, where a few splats fill the picture. */
    private static final float WEIGHT_WITHIN_AN_OBJECT = 0.03f;

    private static final double AROUND_FOV_DEGREES = 40;
    private static final double WITHIN_FOV_DEGREES = 80;

    /** The views stand for pictures of these heights and those between, at {@link #AROUND_FOV_DEGREES}. */
    private static final double LEAST_HEIGHT = 180;

    private static final double GREATEST_HEIGHT = 1080;

    // Steps by these irrational fractions spread any run of views evenly (Roberts's R3 sequence).
    private static final double[] STEPS = {0.8191725133961645, 0.6710436067037893, 0.5497004779019703};

    private final Scene scene;
    private final SplatCloud cloud;
    private final Bounds bounds;
    private final Random random = new Random(1);

    private RankingViews(Scene scene, SplatCloud cloud) {
        this.scene = scene;
        this.cloud = cloud;
        bounds = cloud.bounds();
    }

    static List<View> of(Scene scene, SplatCloud cloud, int count, int mostSamples) {
        RankingViews chooser = new RankingViews(scene, cloud);
        boolean isPlace = cloud.bounds().distanceTo(new Vector3f(scene.camera().eye())) == 0;
        List<Kind> kinds = isPlace ? OF_A_PLACE : OF_AN_OBJECT;
        int[] made = new int[Kind.values().length];
        List<View> views = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Kind kind = kinds.get(i % kinds.size());
            int index = made[kind.ordinal()]++;
            Camera camera =
                    switch (kind) {
                        case PATH -> chooser.nearPath(index, isPlace ? SCREEN_ASPECT : 1);
                        case BESIDE_PATH -> chooser.besidePath(index);
                        case AROUND -> chooser.around(index);
                        case WITHIN -> chooser.within(index);
                    };
            double height = LEAST_HEIGHT * Math.pow(GREATEST_HEIGHT / LEAST_HEIGHT, spread(index, 2));
            // A wider view is of a larger picture, whose pixels have the same angular size.
            double pixels = height * halfTangent(camera.verticalFovDegrees()) / halfTangent(AROUND_FOV_DEGREES);
            int side = (int) Math.ceil(Math.min(mostSamples, pixels));
            float areaOfSample = (float) mostSamples * mostSamples / (side * side);
            float weight = areaOfSample * (kind == Kind.WITHIN && !isPlace ? WEIGHT_WITHIN_AN_OBJECT : 1);
            views.add(new View(camera, new Size(side, side), (float) pixels / side, weight));
        }
        return views;
    }

    /** The cameras stray from the path, since a user's does, and a path may stand still. */
    private Camera nearPath(int index, double widening) {
        Camera on = index == 0 ? scene.camera() : scene.path().at(scene.path().seconds() * spread(index, 0));
        double reach = Math.min(on.eye().distance(on.target()), bounds.diagonal());
        return new Camera(
                anyDirection().mul(0.25 * reach * random.nextDouble()).add(on.eye()),
                anyDirection().mul(0.1 * reach * random.nextDouble()).add(on.target()),
                2 * Math.toDegrees(Math.atan(widening * halfTangent(on.verticalFovDegrees()))));
    }

    /** These look every way, from as far off the path as what it looks at. */
    private Camera besidePath(int index) {
        Camera on = scene.path().at(scene.path().seconds() * spread(index, 0));
        double reach = Math.min(on.eye().distance(on.target()), bounds.diagonal());
        Vector3d eye = direction(random.nextDouble(), 0.5 + 0.2 * random.nextDouble())
                .mul(reach * random.nextDouble())
                .add(on.eye());
        return new Camera(
                eye,
                direction(spread(index, 1), 0.25 + 0.4 * random.nextDouble()).add(eye),
                WITHIN_FOV_DEGREES);
    }

    private Camera around(int index) {
        Vector3d target = anyDirection().mul(0.08 * bounds.diagonal()).add(bounds.centre());
        double distance = bounds.diagonal() * (0.9 + 0.6 * random.nextDouble());
        Vector3d eye =
                direction(spread(index, 0), spread(index, 1)).mul(distance).add(target);
        return new Camera(eye, target, AROUND_FOV_DEGREES);
    }

    /** Each looks at a splat, so that the views go where the splats are, even if that is far outside the bounds. */
    private Camera within(int index) {
        float[] positions = cloud.splats().positions();
        int splat = random.nextInt(cloud.splats().count());
        Vector3d target = new Vector3d(positions[3 * splat], positions[3 * splat + 1], positions[3 * splat + 2]);
        Vector3d eye = new Vector3d(spread(index, 1), random.nextDouble(), spread(index, 0))
                .mul(new Vector3d(bounds.max()).sub(bounds.min()))
                .add(bounds.min());
        return new Camera(eye, cloud.toWorld().transformPosition(target), WITHIN_FOV_DEGREES);
    }

    private Vector3d anyDirection() {
        return direction(random.nextDouble(), random.nextDouble());
    }

    /** Maps the unit square evenly to the sphere. */
    private static Vector3d direction(double turn, double rise) {
        double y = 2 * rise - 1;
        double radius = Math.sqrt(1 - y * y);
        return new Vector3d(radius * Math.cos(2 * Math.PI * turn), y, radius * Math.sin(2 * Math.PI * turn));
    }

    private static double halfTangent(double degrees) {
        return Math.tan(Math.toRadians(degrees) / 2);
    }

    private static double spread(int index, int dimension) {
        return (0.5 + index * STEPS[dimension]) % 1;
    }
}
