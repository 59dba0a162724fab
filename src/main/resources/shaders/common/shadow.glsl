#include "common/frame.glsl"
#include "common/surface.glsl"

uniform sampler2DShadow shadowMap;

// Lifting the point off its surface prevents acne. The lift is greatest where the sun grazes.
vec3 shadowCoordinate(Surface s, float texelWidth) {
    float slope = sqrt(saturate(1.0 - square(dot(s.N, towardSun))));
    // A coarse level of detail may lie inside the finer one that casts its shadow.
    float sunken = 1.5 * s.coarseness * detailAngle * length(s.position);
    vec3 lifted = s.position + s.N * (texelWidth * (0.4 + 1.1 * slope) + sunken);
    return (shadowFromPosition * vec4(lifted, 1.0)).xyz;
}

float shadowTap(vec3 at, vec2 offset) {
    return textureLod(shadowMap, vec3(at.xy + offset, at.z), 0.0);
}

float twoShadowTaps(vec3 at, float spread) {
    return 0.5 * (shadowTap(at, vec2(-spread)) + shadowTap(at, vec2(spread)));
}

// With a spread of half a texel, these bilinear comparisons make a tent three texels wide.
float fourShadowTaps(vec3 at, float spread) {
    return 0.5 * twoShadowTaps(at, spread)
        + 0.25 * (shadowTap(at, vec2(spread, -spread)) + shadowTap(at, vec2(-spread, spread)));
}

float fadedWithDistance(Surface s, float visibility) {
    return mix(visibility, 1.0, saturate(8.0 * length(s.position) / shadowDistance - 7.0));
}

float sunVisibility(Surface s) {
    return fadedWithDistance(s, fourShadowTaps(shadowCoordinate(s, shadowTexelWidth), 0.5 * shadowTexelUv));
}

float sunVisibilityOneTap(Surface s) {
    return fadedWithDistance(s, shadowTap(shadowCoordinate(s, shadowTexelWidth), vec2(0.0)));
}
