// The three base shading models, chosen by SHADING. Each can ease into the next cheaper one, whose terms it has
// already computed, so a transition never costs more than its costlier end.
#include "common/ambient.glsl"
#include "common/brdf.glsl"
#include "common/shadow.glsl"

// This is how far the shading model has eased toward the next cheaper one.
uniform float shadingEase;

#define MICROFACET 0
#define LAMBERT 1
#define CHEAP 2

struct Shaded {
    vec3 radiance;
    // The part of it that stands in for the surroundings' mirror image, which a traced reflection replaces.
    vec3 mirrored;
};

// The models without a specular lobe spread its energy evenly instead, so that a change of model keeps the brightness.
const float MEAN_SPECULAR_ALBEDO = 0.045;

vec3 matteAmbientAlbedo(Surface s) {
    return mix(s.baseColour, vec3(1.0), MEAN_SPECULAR_ALBEDO);
}

// A smooth surface gathers that energy into a highlight, which is mostly out of view or clipped.
vec3 matteDirect(Surface s, vec3 L) {
    vec3 albedo = (1.0 - MEAN_SPECULAR_ALBEDO) * s.baseColour + 0.5 * MEAN_SPECULAR_ALBEDO * s.roughness;
    return albedo * saturate(dot(s.N, L)) / PI;
}

Shaded matte(Surface s, vec3 ambient, float sun) {
    vec3 radiance = matteAmbientAlbedo(s) * max(ambient, 0.0) * s.occlusion
        + matteDirect(s, towardSun) * sunIrradiance * sun;
    return Shaded(radiance, radiance * mix(DIELECTRIC_F0, 1.0 - s.roughness, pow5(1.0 - s.NoV)));
}

#if SHADING == MICROFACET

vec3 microfacetDirect(Surface s, vec3 L, vec3 reflectance) {
    return s.baseColour * (1.0 - reflectance) * saturate(dot(s.N, L)) / PI + specularLobe(s, vec3(DIELECTRIC_F0), L);
}

vec3 dielectricDirect(Surface s, vec3 L) {
    vec3 reflectance = specularAlbedo(vec3(DIELECTRIC_F0), albedoTerms(s));
    return mix(microfacetDirect(s, L, reflectance), matteDirect(s, L), shadingEase);
}

Shaded shadeDielectric(Surface s) {
    vec3 ambient = max(ambientFirstOrder(s.N) + ambientSecondOrder(s.N), 0.0);
    float sun = sunVisibility(s, 1.0);
    vec3 reflectance = specularAlbedo(vec3(DIELECTRIC_F0), albedoTerms(s));
    vec3 mirrored = reflectance * prefilteredRadiance(s.N, s.V, s.roughness) * s.occlusion;
    vec3 radiance = s.baseColour * (1.0 - reflectance) * ambient * s.occlusion + mirrored
        + microfacetDirect(s, towardSun, reflectance) * sunIrradiance * sun;

    Shaded lambert = matte(s, ambient, sun);
    return Shaded(mix(radiance, lambert.radiance, shadingEase), mix(mirrored, lambert.mirrored, shadingEase));
}

#else

vec3 dielectricDirect(Surface s, vec3 L) {
    return matteDirect(s, L);
}

Shaded shadeDielectric(Surface s) {
#if SHADING == LAMBERT
    float detail = 1.0 - shadingEase;
    return matte(s, ambientFirstOrder(s.N) + detail * ambientSecondOrder(s.N), sunVisibility(s, detail));
#else
    return matte(s, ambientFirstOrder(s.N), sunVisibilityOneTap(s));
#endif
}

#endif
