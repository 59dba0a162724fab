#include "common/lit_picture.glsl"
#include "common/math.glsl"

// Nothing that the tone map can show blooms, and the sun blooms no more than a lamp.
const float BLOOM_THRESHOLD = 1.5;
const float MAX_BLOOM_EXCESS = 12.0;
const float BLOOM_STRENGTH = 0.05;

// The exposed light that a pixel spreads over its surroundings.
vec3 bloomFrom(vec2 pixel) {
    vec3 radiance = exposureGain * radianceAt(floor(pixel) + 0.5);
    float peak = max(maxOf(radiance), BLOOM_THRESHOLD);
    return max(radiance, 0.0) * (BLOOM_STRENGTH * min(peak - BLOOM_THRESHOLD, MAX_BLOOM_EXCESS) / peak);
}
