package wattframe.render.mesh.shadow;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.stats.WorkCounter;

/**
 * Tiles of the sun's depth, at one size of texel. The texture wraps around, as a clipmap does, so a tile that comes
 * into view replaces one far out of it, and the rest stay where they are.
 */
public final class ShadowMap implements AutoCloseable {
    static final int TILE = 32;
    /** The texture is a quarter wider than the finest window, so it can still serve while the next size is drawn. */
    static final int EDGE = (int) (SHADOWS.mapSize.max() * 5 / 4);

    private static final int TILES = EDGE / TILE;
    private static final long EMPTY = Long.MIN_VALUE;
    /** Such a slot holds no tile, but has yet to be cleared. */
    private static final long STALE = Long.MIN_VALUE + 1;
    /** The filter and the normal offset each reach less than this many texels. */
    private static final int REACH = 2;

    private static final int LOOKAHEAD_FRAMES = 8;

    public final RenderTarget target;

    /** These are the tiles that the view can read. */
    final TileRect needed = new TileRect();
    /** This adds a row or column on each side that the view, at its pace, will soon cross. */
    final TileRect expected = new TileRect();

    /** This has the number of the tile that each slot of the texture holds. */
    private final long[] tiles = new long[TILES * TILES];

    private final Vector2f window = new Vector2f(1);
    /** These are the left, bottom, right and top of what the view can read, in tiles. */
    private final Vector4f edges = new Vector4f();

    private float framesOfRoom;
    private int resolution = 1;
    private int firstColumn;
    private int firstRow;
    private boolean inUse;

    /** A scene without a sun never draws into it, and spares its memory. */
    ShadowMap(Gl gl, GpuScene scene) {
        int edge = scene.lighting.sun() == null ? 1 : EDGE;
        target = RenderTarget.create(gl, "shadow map", Format.DEPTH16, new Size(edge, edge), Sampling.SHADOW);
    }

    /** Returns how many texels span its window. */
    public int resolution() {
        return resolution;
    }

    /** Returns the longer side of its window, in world units. */
    public float windowWidth() {
        return Math.max(window.x, window.y);
    }

    /** Returns the share of the texture that its window spans. */
    public float windowUv() {
        return (float) resolution / EDGE;
    }

    /** Gives the matrix from positions relative to the eye to texture coordinates and depth. */
    public Matrix4f uvFromPosition(ShadowFit fit, Vector3fc eye, Matrix4f into) {
        int column = Math.floorDiv(needed.left - firstColumn, TILES) * TILES + firstColumn;
        int row = Math.floorDiv(needed.bottom - firstRow, TILES) * TILES + firstRow;
        into.translation(0.5f, 0.5f, 0.5f).scale(0.5f);
        return project(fit, column, row, column + TILES, row + TILES, into).translate(eye);
    }

    float texelArea() {
        return window.x / resolution * window.y / resolution;
    }

    boolean matches(ShadowFit fit, int wantedResolution) {
        return inUse && resolution == wantedResolution && window.equals(fit.size);
    }

    void abandon() {
        inUse = false;
    }

    /** Empties it, and takes the fit's window. A scene that fits in the texture does not wrap around. */
    void restart(ShadowFit fit, int newResolution) {
        inUse = true;
        resolution = newResolution;
        window.set(fit.size);
        follow(fit);
        firstColumn = (int) Math.floor((fit.sceneLow.x - reach(0)) / tileWidth(0));
        firstRow = (int) Math.floor((fit.sceneLow.y - reach(1)) / tileWidth(1));
        Arrays.fill(tiles, STALE);
    }

    /** Tells whether its window has most of the slots, which cost less to clear at once than as they are claimed. */
    boolean fillsTexture() {
        return 2 * resolution > EDGE;
    }

    void clear(WorkCounter counter) {
        Arrays.fill(tiles, EMPTY);
        counter.add(SHADOWS.clearedTexels, EDGE * EDGE);
        target.framebuffer().bind();
        target.framebuffer().clearDepthAndStencil();
    }

    /** Finds the tiles that the view can read, and returns whether they fit in the texture. */
    boolean follow(ShadowFit fit) {
        float left = (fit.seenLow.x - reach(0)) / tileWidth(0);
        float bottom = (fit.seenLow.y - reach(1)) / tileWidth(1);
        float right = (fit.seenHigh.x + reach(0)) / tileWidth(0);
        float top = (fit.seenHigh.y + reach(1)) / tileWidth(1);
        needed.left = (int) Math.floor(left);
        needed.bottom = (int) Math.floor(bottom);
        needed.right = (int) Math.floor(right) + 1;
        needed.top = (int) Math.floor(top) + 1;
        expected.left = needed.left - (extrapolate(edges.x, left) < needed.left ? 1 : 0);
        expected.bottom = needed.bottom - (extrapolate(edges.y, bottom) < needed.bottom ? 1 : 0);
        expected.right = needed.right + (extrapolate(edges.z, right) > needed.right ? 1 : 0);
        expected.top = needed.top + (extrapolate(edges.w, top) > needed.top ? 1 : 0);
        framesOfRoom =
                Math.min(framesToFill(edges.z - edges.x, right - left), framesToFill(edges.w - edges.y, top - bottom));
        edges.set(left, bottom, right, top);
        return inUse && hasRoomFor(needed);
    }

    /** Returns how long the view will still fit in the texture, if it goes on growing as it does. */
    float framesOfRoom() {
        return framesOfRoom;
    }

    static boolean hasRoomFor(TileRect region) {
        return region.columns() <= TILES && region.rows() <= TILES;
    }

    /** Returns the share of the needed tiles that it lacks. */
    double missingShare() {
        int missing = 0;
        for (int row = needed.bottom; row < needed.top; row++) {
            for (int column = needed.left; column < needed.right; column++) {
                missing += holds(column, row) ? 0 : 1;
            }
        }
        return (double) missing / needed.area();
    }

    /** Finds a rectangle of a region's tiles that it lacks and that does not wrap around, or returns false. */
    boolean findMissing(TileRect region, TileRect into) {
        for (int row = region.bottom; row < region.top; row++) {
            for (int column = region.left; column < region.right; column++) {
                if (!holds(column, row)) {
                    growFrom(column, row, region, into);
                    return true;
                }
            }
        }
        return false;
    }

    /** Gives the tiles their slots, and clears whatever those held. */
    void claim(TileRect rectangle, WorkCounter counter) {
        boolean occupied = false;
        for (int row = rectangle.bottom; row < rectangle.top; row++) {
            for (int column = rectangle.left; column < rectangle.right; column++) {
                occupied |= tiles[slot(column, row)] != EMPTY;
                tiles[slot(column, row)] = number(column, row);
            }
        }
        if (occupied) {
            counter.add(SHADOWS.clearedTexels, TILE * TILE * rectangle.area());
            drawInto(rectangle);
            target.framebuffer().clearDepthAndStencil();
        }
    }

    void drawInto(TileRect rectangle) {
        target.framebuffer().bind();
        target.framebuffer()
                .limitTo(
                        TILE * slotColumn(rectangle.left),
                        TILE * slotRow(rectangle.bottom),
                        TILE * rectangle.columns(),
                        TILE * rectangle.rows());
    }

    /** Copies a rectangle's slots, from this map or into it. */
    void copy(Framebuffer from, Framebuffer to, TileRect rectangle, WorkCounter counter) {
        counter.add(SHADOWS.copiedTexels, TILE * TILE * rectangle.area());
        from.copyDepthsTo(
                to,
                TILE * slotColumn(rectangle.left),
                TILE * slotRow(rectangle.bottom),
                TILE * rectangle.columns(),
                TILE * rectangle.rows());
    }

    /** Finds the needed tiles under a box on the sun's axes, as four rectangles that do not wrap. Some are empty. */
    void tilesUnder(Vector3fc low, Vector3fc high, List<TileRect> into) {
        int left = Math.max(needed.left, (int) Math.floor(low.x() / tileWidth(0)));
        int bottom = Math.max(needed.bottom, (int) Math.floor(low.y() / tileWidth(1)));
        int right = Math.max(left, Math.min(needed.right, (int) Math.ceil(high.x() / tileWidth(0))));
        int top = Math.max(bottom, Math.min(needed.top, (int) Math.ceil(high.y() / tileWidth(1))));
        int wrapColumn = Math.min(right, left + TILES - slotColumn(left));
        int wrapRow = Math.min(top, bottom + TILES - slotRow(bottom));
        for (int i = 0; i < 4; i++) {
            TileRect part = into.get(i);
            part.left = (i & 1) == 0 ? left : wrapColumn;
            part.right = (i & 1) == 0 ? wrapColumn : right;
            part.bottom = (i & 2) == 0 ? bottom : wrapRow;
            part.top = (i & 2) == 0 ? wrapRow : top;
        }
    }

    /** Gives the projection that puts a rectangle in its slots. All rectangles of one lap share it, so seams match. */
    Matrix4f mapFromWorld(ShadowFit fit, TileRect rectangle, Matrix4f into) {
        int column = rectangle.left - slotColumn(rectangle.left);
        int row = rectangle.bottom - slotRow(rectangle.bottom);
        return project(fit, column, row, column + TILES, row + TILES, into.identity());
    }

    /** Gives the projection that a rectangle fills. */
    Matrix4f rectangleFromWorld(ShadowFit fit, TileRect rectangle, Matrix4f into) {
        return project(fit, rectangle.left, rectangle.bottom, rectangle.right, rectangle.top, into.identity());
    }

    private Matrix4f project(ShadowFit fit, int left, int bottom, int right, int top, Matrix4f onto) {
        float width = tileWidth(0);
        float height = tileWidth(1);
        return onto.ortho(left * width, right * width, bottom * height, top * height, fit.nearDepth, fit.farDepth)
                .mul(fit.lightFromWorld);
    }

    private static float extrapolate(float before, float now) {
        return now + LOOKAHEAD_FRAMES * (now - before);
    }

    // A span may touch one more tile at each end.
    private static float framesToFill(float spanBefore, float span) {
        return span > spanBefore ? (TILES - 2 - span) / (span - spanBefore) : Float.POSITIVE_INFINITY;
    }

    private void growFrom(int column, int row, TileRect region, TileRect into) {
        into.left = column;
        into.bottom = row;
        into.right = column + 1;
        while (into.right < region.right && slotColumn(into.right) > 0 && !holds(into.right, row)) {
            into.right++;
        }
        into.top = row + 1;
        while (into.top < region.top && slotRow(into.top) > 0 && lacksAll(into.left, into.right, into.top)) {
            into.top++;
        }
    }

    private boolean lacksAll(int left, int right, int row) {
        for (int column = left; column < right; column++) {
            if (holds(column, row)) {
                return false;
            }
        }
        return true;
    }

    /** The filter spans the coarsest map's texels at most. The offset follows the window's longer side. */
    private float reach(int axis) {
        float offset = Math.min(windowWidth() / resolution, 2 * tileWidth(axis));
        return REACH * (window.get(axis) / ShadowFit.COARSEST + offset);
    }

    private float tileWidth(int axis) {
        return TILE * window.get(axis) / resolution;
    }

    private boolean holds(int column, int row) {
        return tiles[slot(column, row)] == number(column, row);
    }

    private int slot(int column, int row) {
        return slotRow(row) * TILES + slotColumn(column);
    }

    private int slotColumn(int column) {
        return Math.floorMod(column - firstColumn, TILES);
    }

    private int slotRow(int row) {
        return Math.floorMod(row - firstRow, TILES);
    }

    private static long number(int column, int row) {
        return ((long) row << Integer.SIZE) + column;
    }

    @Override
    public void close() {
        target.close();
    }
}
