// The linear light of one block of displayed pixels. The CPU adds up the blocks.
#include "common/decode_srgb.glsl"

uniform sampler2D displayBuffer;

out vec4 outSum;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * BLOCK;
    ivec2 end = min(first + BLOCK, textureSize(displayBuffer, 0));
    vec3 sum = vec3(0.0);
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++) {
            sum += decodeSrgb(texelFetch(displayBuffer, ivec2(x, y), 0).rgb);
        }
    }
    outSum = vec4(sum, 0.0);
}
