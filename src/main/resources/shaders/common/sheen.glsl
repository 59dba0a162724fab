// The lobe of cloth, as KHR_materials_sheen describes it.
#include "common/surface.glsl"

// Below this, the lobe is a line on the outline, thinner than a pixel.
const float MIN_SHEEN_ROUGHNESS = 0.15;

// The distribution of Estevez and Kulla 2017 with the masking of Neubelt and Pettineo 2013, times the cosine.
vec3 sheenLobe(Surface s, vec3 L) {
    float NoL = saturate(dot(s.N, L));
    float sinSquared = max(1.0 - square(dot(s.N, safeNormalize(s.V + L))), 1e-4);
    float exponent = 1.0 / square(s.sheen.a);
    float distribution = (2.0 + exponent) * pow(sinSquared, 0.5 * exponent) / (2.0 * PI);
    return s.sheen.rgb * distribution * NoL / (4.0 * (NoL + s.NoV - NoL * s.NoV));
}

// The share of uniform light that it reflects. This fit is within 0.05 of the integral, from an NoV of 0.1 up.
vec3 sheenAlbedo(vec4 sheen, float NoV) {
    return sheen.rgb * min(1.0, (0.25 + 0.3 / sheen.a) * exp(-1.33 * NoV / sheen.a));
}
