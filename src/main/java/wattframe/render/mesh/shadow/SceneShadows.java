package wattframe.render.mesh.shadow;

import wattframe.gl.Gl;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.scene.Sun;

/** The depths of all that stands still, as the lamps and the ground see it. */
public record SceneShadows(FixedMaps lamps, FixedMaps heights) implements AutoCloseable {
    /** Draws them, and finds the casters that the sun reaches. A block of frame uniforms must be bound. */
    public static SceneShadows of(Gl gl, GpuScene scene) {
        Sun sun = scene.lighting.sun();
        if (sun != null && scene.uses(Optimisation.STATIC_CASTER_CULLING)) {
            StaticCasterCulling.apply(gl, scene, sun);
        }
        return new SceneShadows(FixedMaps.ofLamps(gl, scene), FixedMaps.ofHeights(gl, scene));
    }

    @Override
    public void close() {
        lamps.close();
        heights.close();
    }
}
