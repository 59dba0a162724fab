// The sun, the lights and the environment on the dielectric part of each lit pixel.
#include "common/dielectric.glsl"
#include "common/gbuffer.glsl"
#include "common/lattice.glsl"
#include "common/occlusion.glsl"
#include "common/zone.glsl"

// This is how far the model has eased toward the next cheaper one, whose terms only an EASING variant pays for.
uniform float shadingEase;

layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outMirrored;

void main() {
    vec2 pixel = litPixel(gl_FragCoord.xy);
    Surface s = occluded(surfaceAt(pixel));
#ifdef EASING
    Shaded shaded = shadeDielectric(s, SHADING, shadingEase);
#else
    Shaded shaded = shadeDielectric(s, SHADING, 0.0);
#endif
    float share = (1.0 - s.metallic) * zoneShare(pixel);
    outRadiance = vec4(share * min(shaded.radiance, MAX_RADIANCE), 0.0);
    outMirrored = vec4(share * min(shaded.mirrored, MAX_RADIANCE), 0.0);
}
