// Forward shading for surfaces that let the picture behind them through. The result is premultiplied.
#include "common/conductor.glsl"
#include "common/dielectric.glsl"
#include "common/material.glsl"

uniform float shadingEase;
// The opaque picture, with mipmaps.
uniform sampler2D behindBuffer;

out vec4 outRadiance;

// Frosted glass spreads a point behind it over this share of the picture's height.
const float WIDEST_BLUR = 0.12;

// Returns the light that comes from the copy of the picture, and the share of the picture itself that shows through.
// Blending keeps the colourless, sharp part exact, even through several panes. The copy supplies the tint and the blur.
vec4 transmitted(Surface s, vec3 tint) {
#ifdef READS_BEHIND
    // Glass with the index of air does not scatter, however rough it is.
    float blur = WIDEST_BLUR * square(s.roughness) * saturate(maxOf(s.f0) / DIELECTRIC_F0);
    float texels = blur * float(textureSize(behindBuffer, 0).y);
    float sharp = min(tint.r, min(tint.g, tint.b)) * (1.0 - smoothstep(0.3, 1.5, texels));
    vec3 behind = textureLod(behindBuffer, gl_FragCoord.xy / viewportSize, log2(max(texels, 1.0))).rgb;
    return vec4((tint - sharp) * behind, sharp);
#else
    return vec4(0.0, 0.0, 0.0, luminance(tint));
#endif
}

void main() {
    vec4 colour = materialColour();
    float hidden = 1.0;
#ifdef UNLIT
    vec3 radiance = colour.rgb;
#else
    Surface s = materialSurface(colour.rgb);
    vec3 radiance = materialEmission();
#ifdef COATING
    Coating coating = materialCoating(s);
    radiance += shadeDielectric(coatingOf(s, coating), SHADING, shadingEase).radiance;
#endif
#ifdef METAL
    vec3 mirrored = specularAlbedo(s.baseColour, 1.0, albedoTerms(s))
        * conductorSurroundings(s, prefilteredRadiance(s, 0.0));
    radiance += s.metallic * (mirrored * s.occlusion + conductorDirect(s, sunVisibilityOneTap(s)));
#endif
#ifdef TRANSMISSION
    float transmission = materialTransmission();
    float passed = transmission * (1.0 - s.metallic) * (1.0 - maxOf(dielectricReflectance(s)));
    vec4 through = transmitted(s, passed * s.baseColour * transmissionFactors.rgb);
    radiance += through.rgb;
    hidden -= through.a;
    s.baseColour *= 1.0 - transmission;
#endif
    radiance += (1.0 - s.metallic) * shadeDielectric(s, SHADING, shadingEase).radiance;
#endif
#if defined(CUT_OUT)
    colour.a = step(alphaCutoff, colour.a);
#elif !defined(ALPHA_BLEND)
    colour.a = 1.0;
#endif
    outRadiance = vec4(min(radiance, MAX_RADIANCE), hidden) * saturate(colour.a);
}
