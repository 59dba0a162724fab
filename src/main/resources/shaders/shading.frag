// The sun, the lights and the environment on the dielectric part of each lit pixel, or on its COATING.
#include "common/dielectric.glsl"
#include "common/gbuffer.glsl"
#include "common/lattice.glsl"
#include "common/zone.glsl"

// This is how far the model has eased toward the next cheaper one, whose terms only an EASING variant pays for.
uniform float shadingEase;
uniform sampler2D contactBuffer;
uniform float contactWeight;

layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outMirrored;

void main() {
    vec2 pixel = litPixel(gl_FragCoord.xy);
    Surface s = surfaceAt(pixel);
#if SHADING < 2
    vec2 cell = min(0.5 * pixel + 0.25, 0.5 * viewportSize - 0.5);
    float contact = textureLod(contactBuffer, cell / textureSize(contactBuffer, 0), 0.0).r;
    // An occlusion map has the same corners in it already.
    s.occlusion = min(s.occlusion, 1.0 - contactWeight * contact);
#endif
#ifdef COATING
    s = coatingOf(s, coatingAt(pixel));
#endif
#ifdef EASING
    Shaded shaded = shadeDielectric(s, SHADING, shadingEase);
#else
    Shaded shaded = shadeDielectric(s, SHADING, 0.0);
#endif
    float share = (1.0 - s.metallic) * zoneShare(pixel);
    outRadiance = vec4(share * min(shaded.radiance, MAX_RADIANCE), 0.0);
    outMirrored = vec4(share * min(shaded.mirrored, MAX_RADIANCE), 0.0);
}
