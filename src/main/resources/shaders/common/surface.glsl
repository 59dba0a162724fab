#include "common/math.glsl"

// Keeps a highlight wider than a pixel, and its peak within a half float.
const float MIN_ROUGHNESS = 0.045;

const float DIELECTRIC_F0 = 0.04;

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
    // A dielectric's reflectance, head on and at a grazing angle.
    vec3 f0;
    float f90;
    // Its colour and roughness.
    vec4 sheen;
};

Surface makeSurface(vec3 position, vec3 N, vec3 baseColour, float metallic, float roughness, float occlusion) {
    vec3 V = -normalize(position);
    // An interpolated or mapped normal can face away from the eye.
    float NoV = clamp(dot(N, V), 1e-3, 1.0);
    return Surface(position, N, V, NoV, baseColour, metallic, max(roughness, MIN_ROUGHNESS), occlusion, 0.0,
        vec3(DIELECTRIC_F0), 1.0, vec4(0.0, 0.0, 0.0, 1.0));
}

// A clear coat and a sheen, which are lit together as one black dielectric over the base.
struct Coating {
    vec3 N;
    float weight;
    float roughness;
    vec4 sheen;
};

Surface coatingOf(Surface base, Coating coating) {
    Surface s = makeSurface(base.position, coating.N, vec3(0.0), 0.0, coating.roughness, base.occlusion);
    s.coarseness = base.coarseness;
    s.f0 *= coating.weight;
    s.f90 = coating.weight;
    s.sheen = coating.sheen;
    return s;
}

// Of a channel's sixteen bits, occlusion takes ten, the kind of layers two, and coarseness four.
const float PLAIN = 0.0;
const float OWN_REFLECTANCE = 1.0;
const float COATED = 2.0;

float packOcclusion(float occlusion, float layers, float coarseness) {
    return (64.0 * round(1023.0 * occlusion) + 16.0 * layers + ceil(15.0 * coarseness)) / 65535.0;
}

vec3 unpackOcclusion(float encoded) {
    float whole = round(65535.0 * encoded) / 64.0;
    float rest = 4.0 * fract(whole);
    return vec3(floor(whole) / 1023.0, floor(rest), fract(rest) * (16.0 / 15.0));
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
