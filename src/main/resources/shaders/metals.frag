// The sun and the importance-sampled environment on the metallic part of each pixel.
#include "common/gbuffer.glsl"
#include "common/importance.glsl"
#include "common/occlusion.glsl"
#include "common/shadow.glsl"
#include "common/zone.glsl"

uniform float sampleCount;

layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outMirrored;

void main() {
    if (texelFetch(colourBuffer, ivec2(gl_FragCoord.xy), 0).a < MIN_METALLIC) {
        discard;
    }
    Surface s = occluded(surfaceAt(gl_FragCoord.xy));
    vec2 terms = albedoTerms(s);
    vec3 mirrored = specularAlbedo(s.baseColour, terms) * s.occlusion
        * sampleLobe(s.N, s.V, s.NoV, s.roughness, sampleCount);
    vec3 sunlit = specularLobe(s, s.baseColour, towardSun) * multipleScattering(s.baseColour, terms)
        * sunIrradiance * sunVisibility(s, 1.0);
    outRadiance = vec4(s.metallic * min(mirrored + sunlit, MAX_RADIANCE), 0.0) * zoneShare();
    outMirrored = vec4(s.metallic * mirrored, 0.0) * zoneShare();
}
