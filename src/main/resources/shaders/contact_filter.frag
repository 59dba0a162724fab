// Averages the nine phases of contact occlusion, among the cells that are about as far away.
#include "common/frame.glsl"
#include "common/math.glsl"

uniform sampler2D contactSamples;

out float outOcclusion;

// A cell has no weight once its measure of depth differs by the reciprocal of this share.
const float DEPTH_FALLOFF = 25.0;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 last = ivec2(0.5 * viewportSize - 0.25);
    float own = texelFetch(contactSamples, cell, 0).g;
    float falloff = DEPTH_FALLOFF / max(own, 1e-4);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 other = texelFetch(contactSamples, clamp(cell + ivec2(i % 3, i / 3) - 1, ivec2(0), last), 0).rg;
        sum += saturate(1.0 - falloff * abs(other.g - own)) * vec2(other.r, 1.0);
    }
    outOcclusion = sum.x / sum.y;
}
