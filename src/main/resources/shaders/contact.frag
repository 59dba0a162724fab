// Samples contact occlusion for one pixel of each 2x2. The phases repeat every third cell, which the filter then spans.
#include "common/contact.glsl"

// The occlusion, and a measure of depth for the filter.
out vec2 outContact;

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 pixel = 2.0 * cell + 0.5;
    vec4 normal = texelAt(normalBuffer, pixel);
    float reciprocalDepth = reciprocalDepthAt(pixel);
    vec2 inBlock = cell - 3.0 * floor((cell + 0.5) / 3.0);
    float phase = (inBlock.x + 3.0 * inBlock.y + 0.5) / 9.0;
    vec3 position = rayThrough(pixel) / reciprocalDepth;
    float occlusion = contactOcclusion(pixel, position, unpackNormal(normal.xy), phase, SAMPLES);
    outContact = takesLight(normal) ? vec2(occlusion, sqrt(nearDepth * reciprocalDepth)) : vec2(0.0);
}
