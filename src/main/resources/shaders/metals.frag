// The sun, the lights and the importance-sampled environment on the metallic part of each lit pixel.
#include "common/conductor.glsl"
#include "common/gbuffer.glsl"
#include "common/importance.glsl"
#include "common/lattice.glsl"
#include "common/zone.glsl"

uniform float sampleCount;

layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outMirrored;

void main() {
    vec2 pixel = litPixel(gl_FragCoord.xy);
    Surface s = surfaceAt(pixel);
    vec2 terms = albedoTerms(s);
    vec3 mirrored = specularAlbedo(s.baseColour, 1.0, terms) * s.occlusion
        * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, sampleCount));
    vec3 direct = conductorDirect(s, sunVisibility(s)) * multipleScattering(s.baseColour, terms);
    float share = s.metallic * zoneShare(pixel);
    outRadiance = vec4(share * min(mirrored + direct, MAX_RADIANCE), 0.0);
    outMirrored = vec4(share * mirrored, 0.0);
}
