#include "common/math.glsl"

// Keeps a highlight wider than a pixel, and its peak within a half float.
const float MIN_ROUGHNESS = 0.045;

struct Surface {
    vec3 position;
    vec3 N;
    vec3 V;
    float NoV;
    vec3 baseColour;
    float metallic;
    float roughness;
    float occlusion;
    // The error of its level of detail, as a share of the most that is allowed.
    float coarseness;
};

Surface makeSurface(vec3 position, vec3 N, vec3 baseColour, float metallic, float roughness, float occlusion) {
    vec3 V = -normalize(position);
    // An interpolated or mapped normal can face away from the eye.
    float NoV = clamp(dot(N, V), 1e-3, 1.0);
    return Surface(position, N, V, NoV, baseColour, metallic, max(roughness, MIN_ROUGHNESS), occlusion, 0.0);
}

// Occlusion takes twelve of a channel's sixteen bits, and coarseness four.
float packOcclusion(float occlusion, float coarseness) {
    return (16.0 * round(4095.0 * occlusion) + ceil(15.0 * coarseness)) / 65535.0;
}

vec2 unpackOcclusion(float encoded) {
    float sixteenths = round(65535.0 * encoded) / 16.0;
    return vec2(floor(sixteenths) / 4095.0, fract(sixteenths) * (16.0 / 15.0));
}

// The octahedral mapping of Cigolle et al. 2014.
vec2 packNormal(vec3 N) {
    N /= abs(N.x) + abs(N.y) + abs(N.z);
    vec2 folded = (1.0 - abs(N.yx)) * (2.0 * step(0.0, N.xy) - 1.0);
    return 0.5 + 0.5 * (N.z < 0.0 ? folded : N.xy);
}

vec3 unpackNormal(vec2 encoded) {
    vec2 xy = 2.0 * encoded - 1.0;
    float z = 1.0 - abs(xy.x) - abs(xy.y);
    return normalize(vec3(xy + min(z, 0.0) * (2.0 * step(0.0, xy) - 1.0), z));
}
