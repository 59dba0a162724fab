package wattframe.render.mesh.gpu;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.gl.Program;
import wattframe.image.Size;
import wattframe.scene.Bounds;
import wattframe.scene.Light;

/**
 * Where the lamps' shadow maps lie in one texture. A lamp has a block of three by two tiles, for the faces of a cube
 * along the world's axes. The coarser levels of all blocks lie to the right of the finest.
 */
public final class LampAtlas {
    public static final int LEVELS = 3;

    /** A face fills this share of its tile, so that the filter never reads the next tile. */
    static final float FACE_SHARE = 0.94f;

    /** Beyond the strongest so many, tiles would be too small to show a shadow. */
    private static final int MOST_LAMPS = 96;

    private static final int MOST_EDGE = 2560;

    /** What is nearer a lamp than this share of its reach, such as its own holder, casts no shadow. */
    private static final float NEAR_SHARE = 0.015f;

    public final List<Light> lamps;

    private final IdentityHashMap<Light, Integer> places = new IdentityHashMap<>();
    private final float sceneDiagonal;
    private final int columns;
    private final int rows;
    private final int finestTile;

    LampAtlas(List<Light> lights, Bounds scene) {
        lamps = lights.stream()
                .filter(Light::castsShadow)
                .sorted(Comparator.comparingDouble(light -> -light.intensity().length()))
                .limit(MOST_LAMPS)
                .toList();
        lamps.forEach(lamp -> places.put(lamp, places.size()));
        sceneDiagonal = scene.diagonal();
        columns = Math.max(1, (int) Math.ceil(Math.sqrt(lamps.size() * 2.0 / 3)));
        rows = Math.max(1, (lamps.size() + columns - 1) / columns);
        int largest = lamps.isEmpty() ? 4 : (int) SHADOWS.lampTile.max();
        finestTile = Math.min(largest, MOST_EDGE / Math.max(3 * columns, 2 * rows)) / 4 * 4;
    }

    public Size size() {
        return new Size(width(0) + width(1), height(0));
    }

    public int tileEdge(int level) {
        return finestTile >> level;
    }

    public int width(int level) {
        return 3 * columns * tileEdge(level);
    }

    public int height(int level) {
        return 2 * rows * tileEdge(level);
    }

    /** Returns where a face's tile starts. The faces are those toward -X, -Y and -Z, and then the opposite ones. */
    public int left(int level, int lamp, int face) {
        return (level == 0 ? 0 : width(0)) + (3 * (lamp % columns) + face % 3) * tileEdge(level);
    }

    public int bottom(int level, int lamp, int face) {
        return (level == 2 ? height(1) : 0) + (2 * (lamp / columns) + face / 3) * tileEdge(level);
    }

    public float texelAngle(int level) {
        return 2 / (FACE_SHARE * tileEdge(level));
    }

    /** Returns the projection that {@code common/lamp_shadow.glsl} undoes. It has no far plane. */
    public Matrix4f clipFromWorld(int lamp, int face) {
        Light light = lamps.get(lamp);
        int axis = face % 3;
        float sign = face < 3 ? -1 : 1;
        return new Matrix4f()
                .zero()
                .setRowColumn(0, (axis + 1) % 3, -sign * FACE_SHARE)
                .setRowColumn(1, (axis + 2) % 3, FACE_SHARE)
                .setRowColumn(2, axis, sign)
                .setRowColumn(2, 3, -2 * nearOf(light))
                .setRowColumn(3, axis, sign)
                .determineProperties()
                .translate(light.position().negate(new Vector3f()));
    }

    /** Sets where a level's tiles start and the size of one, in texture coordinates. */
    public void setTiles(Program program, String uniform, int level) {
        float width = width(0) + width(1);
        float height = height(0);
        program.set(
                uniform,
                left(level, 0, 0) / width,
                bottom(level, 0, 0) / height,
                tileEdge(level) / width,
                tileEdge(level) / height);
    }

    /** Writes a light's first column and row and its near plane, or leaves zeros if it has no shadow. */
    void pack(Light light, float[] into, int start) {
        Integer place = places.get(light);
        if (place != null) {
            int row = place / columns;
            into[start] = 3 * (place % columns);
            into[start + 1] = 2 * row;
            into[start + 2] = nearOf(light);
        }
    }

    private float nearOf(Light light) {
        return NEAR_SHARE * Math.min(light.range(), sceneDiagonal);
    }
}
