package wattframe.render.mesh.shadow;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.stats.WorkCounter;

/** Draws what a shadow map lacks, a rectangle at a time. It can stop after any cluster, and go on in a later frame. */
final class TileUpdate {
    /** A row or column that is drawn ahead of need is spread over so many frames. */
    private static final int PREFETCH_FRAMES = 4;

    // Work is estimated in vertices, of which each is worth so many texels.
    private static final float TEXELS_PER_VERTEX = 25;
    private static final float CUT_OUT_TEXELS_PER_VERTEX = 2;

    final ShadowMap map;

    private final GpuScene scene;
    private final ShadowFit fit;
    private final ShadowCasters casters;
    private final TileRect rectangle = new TileRect();
    private final Matrix4f mapFromWorld = new Matrix4f();
    private final Matrix4f rectangleFromWorld = new Matrix4f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private ShadowCasters.Kind kind = ShadowCasters.Kind.ALL;
    private float texelWidth;
    private int next;

    TileUpdate(GpuScene scene, ShadowFit fit, ShadowMap map) {
        this.scene = scene;
        this.fit = fit;
        this.map = map;
        casters = new ShadowCasters(scene, null);
    }

    /** Empties the map, and gives it the fit's window. */
    void restart(int resolution) {
        map.restart(fit, resolution);
        next = casters.list.size();
        kind = StaticCasterCulling.holdsFor(scene, map) ? ShadowCasters.Kind.SUNLIT : ShadowCasters.Kind.ALL;
        texelWidth = map.windowWidth() / resolution;
    }

    /** Until the next restart, it draws only the casters that have no holes, in full detail. */
    void takeOnlySolid() {
        kind = ShadowCasters.Kind.SOLID;
        texelWidth = 0;
    }

    /** Estimates the work of all the tiles that the view needs. It finishes any rectangle that is under way. */
    long workOfAllNeeded() {
        drawRectangle(Long.MAX_VALUE, WorkCounter.NONE);
        gather(map.needed);
        long work = 0;
        while (next < casters.list.size()) {
            work += workAt(next++);
        }
        return work;
    }

    /**
     * Does about so much work, and returns whether the map then has all that the view needs. More bands bound what one
     * large caster can cost, but those that cross a band's edge are drawn twice.
     */
    boolean advance(long allowance, int bands, WorkCounter counter) {
        int rows = 1 + map.needed.rows() / bands;
        for (long left = allowance;
                next < casters.list.size() || beginRectangle(map.needed, map.needed.columns(), rows, counter); ) {
            if (left <= 0) {
                return false;
            }
            left -= drawRectangle(left, counter);
        }
        return true;
    }

    /** Draws a few of the tiles that the view is about to need. */
    void prefetch(WorkCounter counter) {
        int side = map.resolution() / ShadowMap.TILE / PREFETCH_FRAMES;
        if (ShadowMap.hasRoomFor(map.expected) && beginRectangle(map.expected, side, side, counter)) {
            drawRectangle(Long.MAX_VALUE, counter);
        }
    }

    private boolean beginRectangle(TileRect region, int mostColumns, int mostRows, WorkCounter counter) {
        if (!map.findMissing(region, rectangle)) {
            return false;
        }
        rectangle.right = Math.min(rectangle.right, rectangle.left + mostColumns);
        rectangle.top = Math.min(rectangle.top, rectangle.bottom + mostRows);
        map.claim(rectangle, counter);
        map.mapFromWorld(fit, rectangle, mapFromWorld);
        gather(rectangle);
        return true;
    }

    private void gather(TileRect tiles) {
        casters.gather(map.rectangleFromWorld(fit, tiles, rectangleFromWorld), kind, texelWidth, null);
        next = 0;
    }

    /** Draws until it has done so much work, or all, and returns how much it did. */
    private long drawRectangle(long allowance, WorkCounter counter) {
        DrawList list = casters.list;
        long work = 0;
        int end = next;
        while (end < list.size() && work < allowance) {
            work += workAt(end++);
        }
        if (end == next) {
            return 0;
        }
        map.drawInto(rectangle);
        casters.draw(next, end, mapFromWorld, counter);
        next = end;
        return work;
    }

    private long workAt(int position) {
        Drawable drawable = casters.list.get(position);
        Clusters.Cluster cluster = casters.list.clusterAt(position);
        if (drawable.isInstanced()) {
            low.set(drawable.bounds().min());
            high.set(drawable.bounds().max());
        } else {
            drawable.worldFromModel()
                    .transformAab(cluster.bounds().min(), cluster.bounds().max(), low, high);
        }
        rectangleFromWorld.transformAab(low, high, low, high);
        // On average, half of a surface's area faces the sun.
        float area = cluster.area() / 2 * drawable.instanceTransforms().size() * drawable.scale() * drawable.scale();
        float texels = area / map.texelArea() * shareInside(low.x, high.x) * shareInside(low.y, high.y);
        return casters.list.verticesAt(position)
                + (long) (texels / (drawable.material().alphaTested ? CUT_OUT_TEXELS_PER_VERTEX : TEXELS_PER_VERTEX));
    }

    private static float shareInside(float from, float to) {
        return to > from ? Math.max(0, Math.min(to, 1) - Math.max(from, -1)) / (to - from) : 1;
    }
}
