// Forward shading for surfaces that let the picture behind them through. The result is premultiplied.
#include "common/conductor.glsl"
#include "common/dielectric.glsl"
#include "common/material.glsl"

uniform float shadingEase;

out vec4 outRadiance;

void main() {
    vec4 colour = materialColour();
#ifdef UNLIT
    vec3 radiance = colour.rgb;
#else
    Surface s = materialSurface(colour.rgb);
    vec3 radiance = shadeDielectric(s, SHADING, shadingEase).radiance;
#ifdef METAL
    vec3 mirrored = specularAlbedo(s.baseColour, albedoTerms(s)) * prefilteredRadiance(s, 0.0);
    vec3 metal = mirrored * s.occlusion + conductorDirect(s, sunVisibilityOneTap(s));
    radiance = mix(radiance, metal, s.metallic);
#endif
    radiance += materialEmission();
#endif
    outRadiance = vec4(min(radiance, MAX_RADIANCE), 1.0) * saturate(colour.a);
}
