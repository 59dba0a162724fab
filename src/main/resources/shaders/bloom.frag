// Bloom, in a small target: gathers the light that is too bright to show, or BLURs that along one axis.
#include "common/bloom.glsl"

uniform sampler2D bloomBuffer;
uniform vec2 bloomSize;
// From one tap of the blur to the next, in texture coordinates.
uniform vec2 blurStep;

// Its square root is stored, so that eight bits suffice.
out vec4 outBloom;

const int BLUR_REACH = 6;

void main() {
    vec2 uv = gl_FragCoord.xy / bloomSize;
    vec4 sum = vec4(0.0);
#ifdef BLUR
    for (int i = -BLUR_REACH; i <= BLUR_REACH; i++) {
        vec3 root = textureLod(bloomBuffer, uv + float(i) * blurStep, 0.0).rgb;
        // This is a narrow bell on a wide one.
        sum += (exp(-0.4 * float(i * i)) + 0.35 * exp(-0.08 * float(i * i))) * vec4(root * root, 1.0);
    }
#else
    for (int i = 0; i < 8; i++) {
        // No two taps share a row or a column.
        vec2 offset = (vec2(i, (3 * i + 1) & 7) - 3.5) / (8.0 * bloomSize);
        sum += vec4(bloomFrom((uv + offset) * viewportSize), 1.0);
    }
#endif
    outBloom = vec4(sqrt(sum.rgb / sum.a), 1.0);
}
