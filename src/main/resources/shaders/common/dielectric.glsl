// The three base shading models. They have the same terms and differ in how each is found, so they agree in brightness
// and colour. A model can ease into the next cheaper one; callers pass constants, and what is unused is compiled away.
#include "common/ambient.glsl"
#include "common/brdf.glsl"
#include "common/punctual.glsl"
#include "common/shadow.glsl"
#include "common/sheen.glsl"

// Picks among the microfacet, the approximate and the Lambert form of a term.
#define BY_MODEL(a, b, c) (model == 0 ? mix(a, b, ease) : model == 1 ? mix(b, c, ease) : c)

struct Shaded {
    vec3 radiance;
    // The part of it that stands in for the surroundings' mirror image, which a traced reflection replaces.
    vec3 mirrored;
};

vec3 dielectricDirect(Surface s, vec3 L, vec3 diffuse, vec3 reflectance, int model, float ease) {
    float NoL = saturate(dot(s.N, L));
    // A smooth surface gathers its specular energy into a highlight, which is mostly out of view or clipped.
    vec3 specular = BY_MODEL(
        specularLobe(s, s.f0, s.f90, L), approximateLobe(s, L), reflectance * (0.5 * s.roughness * NoL / PI));
#ifdef COATING
    specular += BY_MODEL(sheenLobe(s, L), sheenLobe(s, L), sheenAlbedo(s.sheen, s.NoV) * (NoL / PI));
#endif
    return diffuse * (NoL / PI) + specular;
}

vec3 dielectricReflectance(Surface s) {
    return specularAlbedo(s.f0, s.f90, albedoTerms(s));
}

Shaded shadeDielectric(Surface s, int model, float ease) {
    vec3 reflectance = dielectricReflectance(s);
    vec3 diffuse = s.baseColour * (1.0 - maxOf(reflectance));
    Ambient ambient = ambientAt(s);
    vec3 surroundings = ambient.reflectionScale * prefilteredRadiance(s, BY_MODEL(0.0, 1.0, 1.0));
    vec3 mirrored = reflectance * s.occlusion * surroundings;
    vec3 radiance = diffuse * s.occlusion * ambient.diffuse + mirrored;
#ifdef COATING
    radiance += sheenAlbedo(s.sheen, s.NoV) * s.occlusion * ambient.diffuse;
#endif
#ifdef SUN
    vec3 at = shadowCoordinate(s, shadowTexelWidth);
    float spread = 0.5 * shadowTexelUv;
    float sun = fadedWithDistance(
        s, BY_MODEL(fourShadowTaps(at, spread), twoShadowTaps(at, spread), shadowTap(at, vec2(0.0))));
    radiance += dielectricDirect(s, towardSun, diffuse, reflectance, model, ease) * sunIrradiance * sun;
#endif
#ifdef PUNCTUAL_LIGHTS
    int node = firstLightNode(s.position);
    do {
        Incident light = nextLight(node, s.position);
        radiance += shadowedIrradiance(s, light) * dielectricDirect(s, light.L, diffuse, reflectance, model, ease);
    } while (node != 0);
#endif
    return Shaded(radiance, mirrored);
}
