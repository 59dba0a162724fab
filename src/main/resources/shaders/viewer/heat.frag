// Each pixel's term of the image error, on a logarithmic scale, over a dim copy of the picture.
#include "common/math.glsl"

uniform sampler2D livePicture;
uniform sampler2D otherPicture;

out vec4 outDisplay;

const float EPSILON = 1e-3;
const float FAINTEST = 0.01;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 best = texelFetch(otherPicture, pixel, 0).rgb;
    vec3 live = texelFetch(livePicture, pixel, 0).rgb;
    float error = luminance(abs(best - live)) / (luminance(best) + EPSILON);
    float heat = 1.0 - log(clamp(error, FAINTEST, 1.0)) / log(FAINTEST);
    vec3 glow = clamp(3.0 * heat - vec3(0.0, 1.0, 2.0), 0.0, 1.0);
    outDisplay = vec4(max(glow, 0.25 * luminance(best) * (1.0 - glow.r)), 1.0);
}
