// Contact occlusion: how much of the ambient light the surfaces nearby in the depth buffer shut out (McGuire et al.
// 2011).
#include "common/gbuffer.glsl"

// The samples reach no farther than this share of the picture's height, so they stay in the cache.
const float MAX_CONTACT_REACH = 0.06;
// A sample must rise above the surface by this sine, or the facets of a smooth mesh would show.
const float CONTACT_BIAS = 0.12;
const float CONTACT_GAIN = 2.4;
const float MAX_CONTACT_OCCLUSION = 0.85;
const mat2 GOLDEN_ANGLE_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

// The samples lie on a spiral, which the phase, from 0 to 1, turns and stretches.
float contactOcclusion(vec2 pixel, vec3 position, vec3 N, float phase, int count) {
    float pixelWidth = length(rayPerRow) / reciprocalDepthAt(pixel);
    float reach = min(contactRadius / pixelWidth, MAX_CONTACT_REACH * viewportSize.y);
    float perRadiusSquared = 1.0 / square(2.0 * reach * pixelWidth);
    vec2 direction = vec2(cos(8.0 * PI * phase), sin(8.0 * PI * phase));
    float sum = 0.0;
    for (int i = 0; i < count; i++) {
        vec2 other = pixel + round(direction * (1.0 + reach * (float(i) + phase) / float(count)));
        other = clamp(other, vec2(0.5), viewportSize - 0.5);
        vec3 toward = rayThrough(other) / reciprocalDepthAt(other) - position;
        float squared = dot(toward, toward) + 1e-20;
        float rise = dot(toward, N) * inversesqrt(squared);
        sum += max(rise - CONTACT_BIAS, 0.0) * saturate(1.0 - squared * perRadiusSquared);
        direction = GOLDEN_ANGLE_TURN * direction;
    }
    return min(CONTACT_GAIN * sum / float(count), MAX_CONTACT_OCCLUSION);
}
