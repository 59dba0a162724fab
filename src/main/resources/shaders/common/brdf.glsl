// The microfacet terms. "a" is roughness squared.
#include "common/surface.glsl"

// Walter et al. 2007.
float D_GGX(float NoH, float a) {
    return a * a / (PI * square(NoH * NoH * (a * a - 1.0) + 1.0));
}

// Height-correlated Smith masking (Heitz 2014), divided by 4 NoV NoL.
float V_Smith(float NoV, float NoL, float a) {
    float towardEye = NoL * sqrt(mix(NoV * NoV, 1.0, a * a));
    float towardLight = NoV * sqrt(mix(NoL * NoL, 1.0, a * a));
    return 0.5 / (towardEye + towardLight);
}

// Schlick 1994.
vec3 F_Schlick(vec3 f0, float f90, float VoH) {
    return mix(f0, vec3(f90), pow5(1.0 - VoH));
}

// The specular lobe times the cosine.
vec3 specularLobe(Surface s, vec3 f0, float f90, vec3 L) {
    vec3 H = safeNormalize(s.V + L);
    float NoL = saturate(dot(s.N, L));
    float a = s.roughness * s.roughness;
    vec3 fresnel = F_Schlick(f0, f90, saturate(dot(s.V, H)));
    return D_GGX(saturate(dot(s.N, H)), a) * V_Smith(s.NoV, NoL, a) * NoL * fresnel;
}

// The lobe's integral as a scale and a bias on f0, by NoV and roughness (Karis 2013).
uniform sampler2D albedoTable;

vec2 albedoTerms(Surface s) {
    return textureLod(albedoTable, vec2(s.NoV, s.roughness), 0.0).rg;
}

// Puts back the light that bounces between facets, which a single-scattering lobe loses. Each bounce is tinted by the
// mean Fresnel term, and the bounces sum as a geometric series (Fdez-Aguera 2019).
vec3 multipleScattering(vec3 f0, vec2 terms) {
    return 1.0 / (1.0 - mix(f0, vec3(1.0), 1.0 / 21.0) * (1.0 - terms.x - terms.y));
}

// The share of uniform light that the specular lobe reflects.
vec3 specularAlbedo(vec3 f0, float f90, vec2 terms) {
    return (f0 * terms.x + f90 * terms.y) * multipleScattering(f0, terms);
}

// A dielectric's lobe times the cosine, with Hammon's (2017) masking, which needs no square root, in one division.
vec3 approximateLobe(Surface s, vec3 L) {
    float NoL = saturate(dot(s.N, L));
    float lengthSquared = max(2.0 + 2.0 * dot(s.V, L), 1e-6);
    float a = s.roughness * s.roughness;
    float NoHSquared = min(square(s.NoV + NoL) / lengthSquared, 1.0);
    vec3 fresnel = F_Schlick(s.f0, s.f90, 0.5 * sqrt(lengthSquared));
    float masking = mix(2.0 * NoL * s.NoV, NoL + s.NoV, a);
    return 0.5 / PI * a * a * NoL / (square(NoHSquared * (a * a - 1.0) + 1.0) * masking) * fresnel;
}
