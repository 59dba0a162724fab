package wattframe.render.mesh.shadow;

import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.stats.WorkCounter;

/**
 * The sun's shadow, kept from frame to frame. A frame draws only the tiles coming into
 * view. When the window or the level changes, the map in use goes on serving while its successor is drawn over many
 * frames. Only a camera that jumps has a whole map drawn at once.
 *
 * <p>The tiles hold static casters alone. {@link MovingCasters} are laid over them for one frame at a time.
 */
public final class ShadowCache implements AutoCloseable {
    private static final int REFRESH_FRAMES = 16;
    /** A costly refresh, as of foliage, does this much work a frame, up to the greater number of frames. */
    private static final double WORK_PER_FRAME = 200_000;

    private static final int MOST_REFRESH_FRAMES = 48;
    private static final int BAND_TEXELS = 1 << 18;
    /** A map that lacks more of the view than this is not worth completing if another is to replace it. */
    private static final double JUMP_SHARE = 0.3;

    public final ShadowFit fit = new ShadowFit();

    private final @Nullable MovingCasters moving;
    private TileUpdate shown;
    private TileUpdate spare;
    private long workPerSlice;
    /** This is estimated afresh for each refresh of the spare map, and is zero until then. */
    private long workOfRefresh;

    private boolean refreshing;

    public ShadowCache(Gl gl, GpuScene scene, ScenePose pose) {
        moving = scene.moves() && scene.lighting.sun() != null ? new MovingCasters(gl, scene, pose, fit) : null;
        shown = new TileUpdate(scene, fit, new ShadowMap(gl, scene));
        spare = new TileUpdate(scene, fit, new ShadowMap(gl, scene));
    }

    /** Returns the map that the lighting passes read. */
    public ShadowMap map() {
        return shown.map;
    }

    /** Tells whether the map in use is not the one that the last frame would have had, if drawn from nothing. */
    public boolean isRefreshing() {
        return refreshing;
    }

    public void reset() {
        shown.map.abandon();
        spare.map.abandon();
        if (moving != null) {
            moving.forget();
        }
        refreshing = false;
    }

    /** Brings the map up to date with the fit. The resolution is how many texels are to span the window. */
    public void draw(int resolution, Slice slice, WorkCounter counter) {
        if (moving != null && slice.isFirst()) {
            if (slice.isLast() && !refreshing && moving.isCurrent(resolution)) {
                return;
            }
            moving.erase(counter);
        }
        if (slice.isFirst()) {
            chooseMap(resolution, counter);
            workPerSlice = slice.isLast() ? 0 : 1 + shown.workOfAllNeeded() / slice.count();
        }
        shown.advance(slice.isLast() ? Long.MAX_VALUE : workPerSlice, 1, counter);
        if (slice.count() == 1) {
            shown.prefetch(counter);
        }
        if (moving != null && slice.isLast()) {
            moving.draw(shown.map, counter);
        }
    }

    private void chooseMap(int resolution, WorkCounter counter) {
        boolean fits = shown.map.follow(fit);
        refreshing = !shown.map.matches(fit, resolution);
        if (!refreshing) {
            return;
        }
        boolean serves = fits && shown.map.missingShare() < JUMP_SHARE;
        if (!spare.map.matches(fit, resolution)) {
            spare.restart(resolution);
            workOfRefresh = 0;
            if (spare.map.fillsTexture()) {
                spare.map.clear(counter);
                if (serves) {
                    // That is this frame's share.
                    return;
                }
            }
        }
        spare.map.follow(fit);
        if (serves && workOfRefresh == 0) {
            workOfRefresh = 1 + spare.workOfAllNeeded();
        }
        if (!serves || spare.advance(workPerFrame(), Math.max(1, resolution * resolution / BAND_TEXELS), counter)) {
            // The old map is kept, since a camera that turns back needs it again.
            TileUpdate old = shown;
            shown = spare;
            spare = old;
            workOfRefresh = 0;
            refreshing = false;
        }
    }

    /** A refresh hurries if the view would outgrow the map in use before it ends. */
    private long workPerFrame() {
        double frames = Math.max(REFRESH_FRAMES, Math.min(MOST_REFRESH_FRAMES, workOfRefresh / WORK_PER_FRAME));
        double hurried = spare.map.missingShare() / Math.max(1, shown.map.framesOfRoom());
        return 1 + (long) (workOfRefresh * Math.max(1 / frames, hurried));
    }

    @Override
    public void close() {
        shown.map.close();
        spare.map.close();
        if (moving != null) {
            moving.close();
        }
    }
}
