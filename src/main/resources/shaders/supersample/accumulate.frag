// One sample in linear light, to be added to the others. Alpha counts them.
#include "common/decode_srgb.glsl"

uniform sampler2D source;

out vec4 outSum;

void main() {
    outSum = vec4(decodeSrgb(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb), 1.0);
}
