package wattframe.render.mesh.gpu;

/** Work that the renderer avoids with next to no change of the picture. Tests and benchmarks switch each off to show so. */
public enum Optimisation {
    SHADOW_CACHE,
    STATIC_CASTER_CULLING,
    OCCLUSION_CULLING,
    LEVELS_OF_DETAIL,
    /** Reflections that would be too faint are not traced, and a ray ends where it leaves the scene. */
    RAY_CULLING
}
