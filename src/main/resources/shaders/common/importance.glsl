// Filtered importance sampling of an environment (Krivanek and Colbert 2008): each sample reads the mipmap whose
// texels are as wide as its share of the lobe, so few samples give blur instead of noise.
#include "common/brdf.glsl"

uniform samplerCube radianceMap;
uniform float radianceTexelSolidAngle;

// Each pair turns by the golden share of half a circle, so any number of pairs is evenly spread.
const mat2 GOLDEN_TURN = mat2(0.3623749, 0.9320324, -0.9320324, 0.3623749);

// The GGX lobe of one pixel, in a frame whose z is the normal.
struct Lobe {
    mat3 toWorld;
    vec3 V;
    vec3 stretchedV;
    float a;
    // Turns the root of the distribution's denominator into a sample's width in texels.
    float widthScale;
};

// A visible normal, from a point on a spherical cap (Dupuy and Benyoub 2023). Returns weighted radiance, and weight.
vec4 lobeSample(Lobe lobe, vec3 onCap, float widthRounding) {
    // H is left at its length, which is divided out once.
    vec3 H = (onCap + lobe.stretchedV) * vec3(lobe.a, lobe.a, 1.0);
    float perLengthSquared = 1.0 / dot(H, H);
    vec3 L = 2.0 * dot(lobe.V, H) * perLengthSquared * H - lobe.V;
    float NoL = max(L.z, 0.0);
    // The width goes with one over the root of D_GGX, and the mipmap is the exponent of the width. One is read, not a
    // blend of two: the samples round differently, and so blend them between themselves.
    float width = (H.z * H.z * perLengthSquared * (lobe.a * lobe.a - 1.0) + 1.0) * lobe.widthScale * widthRounding;
    float lod = float((floatBitsToInt(width) >> 23) - 127);
    // The trace of weight is for the grazing view from which every sample dips below the surface.
    return (V_Smith(lobe.V.z, NoL, lobe.a) * NoL + 1e-5) * vec4(textureLod(radianceMap, lobe.toWorld * L, lod).rgb, 1.0);
}

// The mean radiance under the lobe. Samples come in opposite pairs, which cancels any gradient in the environment.
// Dividing by the weights' own sum makes every count agree in a uniform one. A last, partial pair has part weight.
vec3 sampleLobe(vec3 N, vec3 V, float NoV, float roughness, float count) {
    float a = roughness * roughness;
    // A frame that followed the eye would turn the samples' pattern into rays on a flat surface. This one has its two
    // poles where few surfaces face.
    vec3 B = safeNormalize(cross(N, vec3(0.31, 0.9, -0.31)));
    vec3 localV = normalize(vec3(dot(V, cross(B, N)), dot(V, B), NoV));
    float eyeMasking = NoV + sqrt(mix(NoV * NoV, 1.0, a * a));
    Lobe lobe = Lobe(mat3(cross(B, N), B, N), localV, normalize(vec3(a, a, 1.0) * localV), a,
        sqrt(2.0 * PI * eyeMasking / (count * radianceTexelSolidAngle)) / a);

    float pairs = 0.5 * count;
    vec4 sum = vec4(0.0);
    vec2 azimuth = vec2(0.0, 1.0);
    float i = 0.0;
    // Tested at the end: a software rasteriser runs the body once more, masked, after a test at the top fails.
    do {
        float part = min(pairs - i, 1.0);
        float z = 1.0 - (i + 0.5 * part) / pairs * (1.0 + lobe.stretchedV.z);
        vec2 ring = sqrt(1.0 - z * z) * azimuth;
        float rounding = exp2(0.5 * fract(0.5 + 0.618034 * i));
        sum += part * (lobeSample(lobe, vec3(ring, z), rounding)
            + lobeSample(lobe, vec3(-ring, z), rounding * sqrt(2.0)));
        azimuth = GOLDEN_TURN * azimuth;
    } while (++i < pairs);
    return sum.rgb / sum.a;
}
