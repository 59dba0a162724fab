// The mean of the summed samples, in display values.
#include "common/tone_curve.glsl"

uniform sampler2D source;

out vec4 outDisplay;

void main() {
    vec4 sum = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    outDisplay = vec4(encodeSrgb(sum.rgb / sum.a), 1.0);
}
