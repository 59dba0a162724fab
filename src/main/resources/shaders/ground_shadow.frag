// How much of the sky a model hides from each point of the ground, or a FILTER of that.
// The model is taken to be solid between its lowest and highest surfaces. In each direction, the bits of a mask stand
// for equal shares of the sky's light (Therrien et al. 2023), so that an obstacle behind another counts once.
#include "common/math.glsl"

// The depths of the model from below, and beside them from above.
uniform sampler2D heightMaps;
uniform sampler2D unfiltered;
uniform float shadowSize;
// The maps' height over their width, and the ground's place in that height.
uniform vec2 heightTerms;

out float outShadow;

const int DIRECTIONS = 5;
const int STEPS = 7;
const float REACH = 0.3;
const float DARKEST = 0.8;

// The light comes mostly from above: its share below an elevation is the fourth power of the sine.
uint bitsBelow(float share, float away) {
    float height = max(share - heightTerms.y, 0.0) * heightTerms.x;
    return (1u << uint(round(31.0 * square(height * height / (height * height + away * away))))) - 1u;
}

void main() {
    vec2 uv = gl_FragCoord.xy / shadowSize;
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float sum = 0.0;
#ifdef FILTER
    for (int i = 0; i < 25; i++) {
        sum += texelFetch(unfiltered, clamp(texel + ivec2(i % 5, i / 5) - 2, 0, int(shadowSize) - 1), 0).r / 25.0;
    }
    outShadow = DARKEST * sum * (2.0 - sum) * (1.0 - smoothstep(0.32, 0.48, length(uv - 0.5)));
#else
    // The phases repeat every fifth texel, which the filter then spans. As a Latin square, they leave no streaks.
    float phase = (float(5 * ((texel.x + 2 * texel.y) % 5) + (2 * texel.x + texel.y) % 5) + 0.5) / 25.0;
    for (int i = 0; i < DIRECTIONS; i++) {
        float angle = 2.0 * PI * (float(i) + phase) / float(DIRECTIONS);
        float start = fract(7.0 * phase + 0.618034 * float(i));
        uint hidden = 0u;
        for (int j = 0; j < STEPS; j++) {
            float near = REACH * square((float(j) + start - 1.0) / float(STEPS)) * float(j > 0) + 1e-4;
            float away = REACH * square((float(j) + start) / float(STEPS)) + 1e-4;
            vec2 at = clamp(uv + away * vec2(cos(angle), sin(angle)), 0.005, 0.995) * vec2(0.5, 1.0);
            float low = textureLod(heightMaps, at, 0.0).r;
            float high = 1.0 - textureLod(heightMaps, vec2(1.0 - at.x, at.y), 0.0).r;
            hidden |= low < 1.0 ? bitsBelow(high, near) & ~bitsBelow(low, away) : 0u;
        }
        sum += float(bitCount(hidden));
    }
    outShadow = sum / float(31 * DIRECTIONS);
#endif
}
