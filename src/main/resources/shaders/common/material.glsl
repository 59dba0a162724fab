// A glTF material at this fragment. Each map is compiled in only for the materials that have it.
#include "common/frame.glsl"
#include "common/sheen.glsl"
#include "common/surface.glsl"

in vec3 position;
in vec3 normal;
in vec2 firstUv;
in vec2 secondUv;
in vec4 vertexColour;

uniform vec4 baseColourFactor;
uniform vec3 emissiveFactor;
// Metallic, roughness, normal scale, occlusion strength.
uniform vec4 factors;
uniform float alphaCutoff;
// A dielectric's f0 and f90.
uniform vec4 reflectanceFactors;
// The sheen's colour and roughness.
uniform vec4 sheenFactors;
// The clear coat's weight, roughness and normal scale.
uniform vec4 coatFactors;
// The share that the inside does not absorb, and the share of the diffuse light that is transmitted.
uniform vec4 transmissionFactors;

uniform sampler2D baseColourMap;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;
uniform sampler2D transmissionMap;
uniform sampler2D clearCoatMap;
uniform sampler2D coatRoughnessMap;
uniform sampler2D coatNormalMap;
uniform sampler2D sheenColourMap;
uniform mat3x2 baseColourTransform;
uniform mat3x2 metallicRoughnessTransform;
uniform mat3x2 normalTransform;
uniform mat3x2 occlusionTransform;
uniform mat3x2 emissiveTransform;
uniform mat3x2 transmissionTransform;
uniform mat3x2 clearCoatTransform;
uniform mat3x2 coatRoughnessTransform;
uniform mat3x2 coatNormalTransform;
uniform mat3x2 sheenColourTransform;

// Each *_UV is defined as the name of its coordinate set, and only if the material has that map.
#define UV(set, transform) (transform * vec3(set, 1.0))

vec4 materialColour() {
    vec4 colour = baseColourFactor;
#ifdef VERTEX_COLOURS
    colour *= vertexColour;
#endif
#ifdef BASE_COLOUR_UV
    colour *= texture(baseColourMap, UV(BASE_COLOUR_UV, baseColourTransform));
#endif
    return colour;
}

vec3 materialEmission() {
    vec3 emission = emissiveFactor * exposure;
#ifdef EMISSIVE_UV
    emission *= texture(emissiveMap, UV(EMISSIVE_UV, emissiveTransform)).rgb;
#endif
    return min(emission, MAX_RADIANCE);
}

const float PIXEL_VARIANCE = 0.15;
// A crease would otherwise turn its two rows of pixels matte.
const float MAX_NORMAL_VARIANCE = 0.1;

// A highlight narrower than a pixel would sparkle, so the lobe widens by as much as the normal turns across the pixel
// (Tokuyoshi and Kaplanyan 2019).
float filteredRoughness(float roughness, vec3 N) {
    vec3 acrossX = dFdx(N);
    vec3 acrossY = dFdy(N);
    float variance = PIXEL_VARIANCE * (dot(acrossX, acrossX) + dot(acrossY, acrossY));
    return sqrt(sqrt(min(1.0, square(square(roughness)) + min(variance, MAX_NORMAL_VARIANCE))));
}

vec3 vertexNormal() {
    return dot(normal, normal) > 1e-20 ? normalize(normal) : vec3(0.0, 1.0, 0.0);
}

// The tangents follow from how position and texture coordinates change across the pixel.
vec3 mappedNormal(vec3 N, sampler2D map, vec2 uv, float scale) {
    vec3 acrossX = dFdx(position);
    vec3 acrossY = dFdy(position);
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    float handedness = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 alongU = handedness * (acrossX * uvY.y - acrossY * uvX.y);
    vec3 alongV = handedness * (acrossY * uvX.x - acrossX * uvY.x);
    vec3 T = safeNormalize(alongU - N * dot(N, alongU));
    // glTF's v runs down the image, and a normal map's green points up it.
    vec3 B = cross(N, T) * -sign(dot(cross(N, T), alongV));
    vec3 bump = 2.0 * texture(map, uv).xyz - 1.0;
    return normalize(scale * (bump.x * T + bump.y * B) + max(bump.z, 1e-3) * N);
}

vec3 materialNormal() {
    vec3 N = vertexNormal();
#ifdef NORMAL_UV
    N = mappedNormal(N, normalMap, UV(NORMAL_UV, normalTransform), factors.z);
#endif
    return gl_FrontFacing ? N : -N;
}

Surface materialSurface(vec3 baseColour) {
    vec2 metallicRoughness = factors.xy;
#ifdef METALLIC_ROUGHNESS_UV
    vec3 channels = texture(metallicRoughnessMap, UV(METALLIC_ROUGHNESS_UV, metallicRoughnessTransform)).rgb;
    metallicRoughness *= channels.bg;
#endif
#if defined(PACKED_OCCLUSION)
    float occlusion = mix(1.0, channels.r, factors.w);
#elif defined(OCCLUSION_UV)
    float occlusion = mix(1.0, texture(occlusionMap, UV(OCCLUSION_UV, occlusionTransform)).r, factors.w);
#else
    float occlusion = 1.0;
#endif
    vec3 N = materialNormal();
    float roughness = filteredRoughness(metallicRoughness.y, N);
    Surface s = makeSurface(position, N, baseColour, metallicRoughness.x, roughness, occlusion);
#ifdef MATERIAL_LAYERS
    s.f0 = reflectanceFactors.rgb;
    s.f90 = reflectanceFactors.a;
#endif
    return s;
}

// Returns the material's coating, and dims the base by the light that the coating reflects.
Coating materialCoating(inout Surface base) {
    // A coat has bumps of its own, or none. A sheen follows the base's.
    vec3 N = vertexNormal();
#ifdef CLEAR_COAT_NORMAL_UV
    N = mappedNormal(N, coatNormalMap, UV(CLEAR_COAT_NORMAL_UV, coatNormalTransform), coatFactors.z);
#endif
    N = coatFactors.x == 0.0 ? base.N : gl_FrontFacing ? N : -N;
    float roughness = coatFactors.y;
#ifdef CLEAR_COAT_ROUGHNESS_UV
    roughness *= texture(coatRoughnessMap, UV(CLEAR_COAT_ROUGHNESS_UV, coatRoughnessTransform)).g;
#endif
    Coating coating = Coating(N, coatFactors.x, filteredRoughness(roughness, N), sheenFactors);
    coating.sheen.a = max(coating.sheen.a, MIN_SHEEN_ROUGHNESS);
#ifdef CLEAR_COAT_UV
    coating.weight *= texture(clearCoatMap, UV(CLEAR_COAT_UV, clearCoatTransform)).r;
#endif
#ifdef SHEEN_COLOUR_UV
    coating.sheen.rgb *= texture(sheenColourMap, UV(SHEEN_COLOUR_UV, sheenColourTransform)).rgb;
#endif
    float NoV = saturate(dot(N, base.V));
    float passed = (1.0 - coating.weight * mix(DIELECTRIC_F0, 1.0, pow5(1.0 - NoV)))
        * (1.0 - maxOf(sheenAlbedo(coating.sheen, NoV)));
    base.baseColour *= passed;
    base.f0 *= passed;
    base.f90 *= passed;
    return coating;
}

float materialTransmission() {
#ifdef TRANSMISSION_UV
    return transmissionFactors.a * texture(transmissionMap, UV(TRANSMISSION_UV, transmissionTransform)).r;
#else
    return transmissionFactors.a;
#endif
}
