package wattframe.render.mesh.gpu;

/** Savings that leave the picture next to unchanged. Tests and benchmarks switch each off to show that. */
public enum Optimisation {
    SHADOW_CACHE,
    STATIC_CASTER_CULLING,
    OCCLUSION_CULLING,
    LEVELS_OF_DETAIL,
    /** Reflections that would be too faint are not traced, and a ray ends where it leaves the scene. */
    RAY_CULLING
}
