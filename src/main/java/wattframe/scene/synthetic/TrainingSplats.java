package wattframe.scene.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Lighting;
import wattframe.scene.Noise;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/**
 * Makes training scenes that are like captures: an object on black, an object on the ground, or a room. Their splats
 * lie on and just under surfaces, in widely spread sizes, and many are faint.
 */
public final class TrainingSplats {
    /** A scene with a negative seed is a probe, which is drawn at every start and must be light. */
    private static final int PROBE_SPLATS = 12_000;

    private static final float ROOM = 3;

    private final SceneRandom random;
    private final List<Shape> shapes = new ArrayList<>();
    private final boolean indoors;
    private final float reach;
    private final Splats splats;

    // These are the habits of one capture.
    private final float overlap;
    private final float sizeSpread;
    private final float faintness;
    private final float gloss;

    /**
     * A box or an ellipsoid.
     *
     * @param fuzz how far its splats stray from its surface, as a share of its size; foliage has much
     * @param weight its part of the splats
     */
    private record Shape(
            Vector3fc centre,
            Vector3fc radii,
            boolean isBox,
            float fuzz,
            float weight,
            Vector3fc colour,
            Vector3fc otherColour,
            float frequency) {
        float area() {
            return (isBox ? 8 : 4.2f) * (radii.x() * radii.y() + radii.y() * radii.z() + radii.z() * radii.x());
        }
    }

    private TrainingSplats(long seed, int count) {
        random = new SceneRandom(~seed);
        splats = Splats.allocate(count, seed < 0 ? 1 : random.oneOf(List.of(0, 0, 1, 2, 3, 3)), random.chance(0.15));
        overlap = random.spread(0.5, 1.8);
        sizeSpread = random.between(0.3, 0.9);
        faintness = random.spread(0.4, 3);
        gloss = random.spread(0.01, 0.12);
        indoors = random.chance(0.25);
        boolean hasGround = !indoors && random.chance(0.3);
        reach = indoors || hasGround ? ROOM : 1;
        int objects = (int) random.spread(2, 30);
        for (int i = 0; i < objects; i++) {
            float spread = 0.55f * reach;
            addShape(
                    new Vector3f(
                            random.between(-spread, spread),
                            random.between(-0.5, 0.5),
                            random.between(-spread, spread)),
                    new Vector3f(random.spread(0.06, 0.5), random.spread(0.06, 0.5), random.spread(0.06, 0.5)),
                    random.chance(0.4),
                    random.chance(0.3) ? random.spread(0.05, 0.4) : 0,
                    random.spread(1, 4));
        }
        if (indoors || hasGround) {
            addShape(
                    new Vector3f(0, indoors ? 0 : -0.9f, 0),
                    new Vector3f(ROOM, indoors ? 1 : 0.02f, ROOM),
                    true,
                    0,
                    random.spread(0.1, 0.6));
        }
    }

    /** The same seed gives the same scene. Its splats are not ranked. */
    public static Scene scene(long seed) {
        return scene(seed, seed < 0 ? PROBE_SPLATS : (int) new SceneRandom(seed).spread(6_000, 250_000));
    }

    public static Scene scene(long seed, int count) {
        return new TrainingSplats(seed, count).build(seed);
    }

    private void addShape(Vector3fc centre, Vector3fc radii, boolean isBox, float fuzz, float density) {
        float weight = density * (radii.x() * radii.y() + radii.y() * radii.z() + radii.z() * radii.x());
        shapes.add(new Shape(
                centre,
                radii,
                isBox,
                fuzz,
                weight,
                random.colour(0.25, 1),
                random.colour(0.05, 0.8),
                random.spread(2, 40)));
    }

    private Scene build(long seed) {
        double total = shapes.stream().mapToDouble(Shape::weight).sum();
        double before = 0;
        int index = 0;
        for (Shape shape : shapes) {
            before += shape.weight();
            int end = (int) Math.round(splats.count() * before / total);
            float spacing = (float) Math.sqrt(shape.area() / Math.max(1, end - index));
            for (; index < end; index++) {
                place(index, shape, spacing);
            }
        }
        List<CameraPath.Key> keys = IntStream.range(0, TrainingScenes.VIEWS)
                .mapToObj(i -> new CameraPath.Key(i, view()))
                .toList();
        Lighting black = Scene.empty().lighting();
        SplatCloud cloud = new SplatCloud(splats, new Matrix4d(), Bounds.around(splats.positions()), null);
        return new Scene("dummy " + seed, cloud, black, keys.get(0).camera(), new CameraPath(keys));
    }

    private void place(int index, Shape shape, float spacing) {
        Vector3f normal = random.direction(-1, 1);
        Vector3f position = new Vector3f(normal);
        if (shape.isBox()) {
            Vector3fc radii = shape.radii();
            float face = random.between(0, shape.area() / 8) - radii.y() * radii.z();
            int axis = face < 0 ? 0 : face < radii.z() * radii.x() ? 1 : 2;
            normal.zero().setComponent(axis, random.chance(0.5) ? 1 : -1);
            position.set(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1))
                    .setComponent(axis, normal.get(axis));
        }
        position.fma(shape.fuzz(), random.direction(-1, 1))
                .mul(shape.radii())
                .add(shape.centre())
                .fma(spacing * random.between(-1, 1), normal);
        float size = overlap
                * spacing
                * (float) Math.exp(sizeSpread * (random.between(-1, 1) + random.between(-1, 1) - 0.5));
        float stretch = random.spread(1, 2.5);
        Vector3f scale = new Vector3f(stretch, 1 / stretch, random.spread(0.03, 0.4)).mul(size);
        Vector3f facing = random.direction(-1, 1).mul(0.2f + 5 * shape.fuzz()).add(normal);
        Quaternionf turn = new Quaternionf()
                .rotationTo(0, 0, 1, facing.x, facing.y, facing.z)
                .rotateZ(random.between(0, Math.PI));
        Vector3f colour = colourAt(position, normal, shape);
        for (int axis = 0; axis < 3; axis++) {
            splats.positions()[3 * index + axis] = position.get(axis);
            splats.scales()[3 * index + axis] = scale.get(axis);
            splats.colours()[4 * index + axis] = colour.get(axis);
        }
        splats.colours()[4 * index + 3] = (float) Math.pow(random.between(0.02, 1), faintness);
        System.arraycopy(new float[] {turn.x, turn.y, turn.z, turn.w}, 0, splats.rotations(), 4 * index, 4);
        int coefficients = Splats.coefficients(splats.bands());
        for (int i = 0; i < coefficients; i++) {
            // Neighbours share a part, as they do in a highlight.
            float value = gloss * ((float) Math.sin((i + 2) * normal.get(i % 3) + i) + random.between(-1, 1));
            for (int channel = 0; channel < 3; channel++) {
                splats.harmonics()[3 * (coefficients * index + i) + channel] =
                        Splats.quantiseHarmonic(value * colour.get(channel));
            }
        }
    }

    private Vector3f colourAt(Vector3fc position, Vector3fc normal, Shape shape) {
        double pattern = new Noise(1)
                .fractal(
                        shape.frequency() * (position.x() + 0.7 * position.y()),
                        shape.frequency() * (position.z() - 0.7 * position.y()),
                        256,
                        2);
        return shape.colour()
                .lerp(shape.otherColour(), (float) Noise.smoothstep(0.4, 0.6, pattern), new Vector3f())
                .mul((0.8f + 0.2f * normal.y()) * random.between(0.85, 1.15));
    }

    private Camera view() {
        Vector3f eye = indoors
                ? new Vector3f(
                        random.between(-0.85, 0.85) * ROOM,
                        random.between(-0.2, 0.8),
                        random.between(-0.85, 0.85) * ROOM)
                : random.direction(0, 0.7).mul(random.spread(1.3, 4.5));
        Vector3f target =
                random.direction(-1, 1).mul(random.between(0, 0.3) * reach).mul(1, 0.4f, 1);
        return new Camera(new Vector3d(eye), new Vector3d(target), random.between(35, 65));
    }
}
