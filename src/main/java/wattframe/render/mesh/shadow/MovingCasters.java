package wattframe.render.mesh.shadow;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.stats.WorkCounter;

/**
 * Lays the casters that move over the sun's cached tiles. The tiles under them are saved first and put back before the
 * cache is next touched, so the lighting passes still read one map.
 */
final class MovingCasters implements AutoCloseable {
    private final GpuScene scene;
    private final ScenePose pose;
    private final ShadowFit fit;
    private final ShadowCasters casters;
    private final RenderTarget saved;
    private final List<TileRect> covered =
            Stream.generate(TileRect::new).limit(4).toList();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f least = new Vector3f();
    private final Vector3f most = new Vector3f();
    private final Vector3f seenLow = new Vector3f();
    private final Vector3f seenHigh = new Vector3f();
    private @Nullable ShadowMap drawnInto;
    private long drawnVersion;

    MovingCasters(Gl gl, GpuScene scene, ScenePose pose, ShadowFit fit) {
        this.scene = scene;
        this.pose = pose;
        this.fit = fit;
        casters = new ShadowCasters(scene, pose);
        Size size = new Size(ShadowMap.EDGE, ShadowMap.EDGE);
        saved = RenderTarget.create(gl, "tiles under moving casters", Format.DEPTH16, size, Sampling.TEXELS);
    }

    /** Tells whether the map already has this pose, for this view and level. */
    boolean isCurrent(int resolution) {
        return drawnInto != null
                && drawnInto.matches(fit, resolution)
                && drawnVersion == pose.version()
                && seenLow.equals(fit.seenLow)
                && seenHigh.equals(fit.seenHigh);
    }

    /** This is for a map that has been abandoned, and so needs nothing put back. */
    void forget() {
        drawnInto = null;
    }

    void erase(WorkCounter counter) {
        for (int i = 0; drawnInto != null && i < covered.size(); i++) {
            if (covered.get(i).area() > 0) {
                drawnInto.copy(saved.framebuffer(), drawnInto.target.framebuffer(), covered.get(i), counter);
            }
        }
        drawnInto = null;
    }

    void draw(ShadowMap map, WorkCounter counter) {
        drawnInto = map;
        drawnVersion = pose.version();
        seenLow.set(fit.seenLow);
        seenHigh.set(fit.seenHigh);
        least.set(fit.sceneHigh);
        most.set(fit.sceneLow);
        for (int drawable : scene.moving) {
            pose.boxes.get(drawable, low, high);
            fit.lightFromWorld.transformAab(low, high, low, high);
            least.min(low);
            most.max(high);
        }
        map.tilesUnder(least, most, covered);
        for (int i = 0; i < covered.size(); i++) {
            TileRect rectangle = covered.get(i);
            if (rectangle.area() > 0) {
                map.copy(map.target.framebuffer(), saved.framebuffer(), rectangle, counter);
                casters.gather(
                        map.rectangleFromWorld(fit, rectangle, matrix),
                        ShadowCasters.Kind.ALL,
                        map.windowWidth() / map.resolution(),
                        null);
                map.drawInto(rectangle);
                casters.draw(0, casters.list.size(), map.mapFromWorld(fit, rectangle, matrix), counter);
            }
        }
    }

    @Override
    public void close() {
        saved.close();
    }
}
