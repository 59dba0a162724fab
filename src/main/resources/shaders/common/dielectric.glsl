// The three base shading models. They have the same terms and differ in how each is found, so they agree in brightness
// and colour. A model can ease into the next cheaper one; callers pass constants, and what is unused is compiled away.
#include "common/ambient.glsl"
#include "common/brdf.glsl"
#include "common/punctual.glsl"
#include "common/shadow.glsl"

// Picks among the microfacet, the approximate and the Lambert form of a term.
#define BY_MODEL(a, b, c) (model == 0 ? mix(a, b, ease) : model == 1 ? mix(b, c, ease) : c)

struct Shaded {
    vec3 radiance;
    // The part of it that stands in for the surroundings' mirror image, which a traced reflection replaces.
    vec3 mirrored;
};

vec3 dielectricDirect(Surface s, vec3 L, vec3 diffuse, float reflectance, int model, float ease) {
    float NoL = saturate(dot(s.N, L));
    // A smooth surface gathers its specular energy into a highlight, which is mostly out of view or clipped.
    float specular = BY_MODEL(
        specularLobe(s, vec3(DIELECTRIC_F0), L).r, approximateLobe(s, L), 0.5 * reflectance * s.roughness * NoL / PI);
    return diffuse * (NoL / PI) + specular;
}

Shaded shadeDielectric(Surface s, int model, float ease) {
    float reflectance = specularAlbedo(vec3(DIELECTRIC_F0), albedoTerms(s)).r;
    vec3 diffuse = s.baseColour * (1.0 - reflectance);
    vec3 ambient = ambientAlong(s.N);
    vec3 surroundings = prefilteredRadiance(s, BY_MODEL(0.0, 1.0, 1.0));
    vec3 at = shadowCoordinate(s, shadowTexelWidth);
    float spread = 0.5 * shadowTexelUv;
    float sun = fadedWithDistance(
        s, BY_MODEL(fourShadowTaps(at, spread), twoShadowTaps(at, spread), shadowTap(at, vec2(0.0))));

    vec3 mirrored = reflectance * s.occlusion * surroundings;
    vec3 radiance = diffuse * s.occlusion * ambient + mirrored
        + dielectricDirect(s, towardSun, diffuse, reflectance, model, ease) * sunIrradiance * sun;
#ifdef PUNCTUAL_LIGHTS
    int node = firstLightNode(s.position);
    do {
        Incident light = nextLight(node, s.position);
        radiance += light.irradiance * dielectricDirect(s, light.L, diffuse, reflectance, model, ease);
    } while (node != 0);
#endif
    return Shaded(radiance, mirrored);
}
