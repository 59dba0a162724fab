// The sun and the environment on the dielectric part of each pixel.
#include "common/dielectric.glsl"
#include "common/gbuffer.glsl"
#include "common/occlusion.glsl"
#include "common/zone.glsl"

layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outMirrored;

void main() {
    Surface s = occluded(surfaceAt(gl_FragCoord.xy));
    Shaded shaded = shadeDielectric(s);
    outRadiance = vec4((1.0 - s.metallic) * min(shaded.radiance, MAX_RADIANCE), 0.0) * zoneShare();
    outMirrored = vec4((1.0 - s.metallic) * min(shaded.mirrored, MAX_RADIANCE), 0.0) * zoneShare();
}
