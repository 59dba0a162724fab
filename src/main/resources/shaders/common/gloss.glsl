#include "common/surface.glsl"

// One ray cannot stand for a wide lobe, so reflections give way to the environment map as roughness rises.
float tracedShare(Surface s) {
    return 1.0 - smoothstep(0.55 * MAX_TRACED_ROUGHNESS, MAX_TRACED_ROUGHNESS, s.roughness);
}

// A reflection is not traced if, in even light, it would be less than this share of the surface's own brightness.
const float FAINTEST_REFLECTION = 0.03;

bool showsReflection(Surface s) {
    float reflectance = mix(maxOf(s.f0) + s.f90 * pow5(1.0 - s.NoV), 1.0, s.metallic);
    float albedo = mix(luminance(s.baseColour) * s.occlusion, 1.0, s.metallic) + 0.04;
    return !RAY_CULLING || tracedShare(s) * reflectance > FAINTEST_REFLECTION * albedo;
}
