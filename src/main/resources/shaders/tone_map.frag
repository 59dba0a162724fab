// Develops the picture. Alpha carries its luminance, for the edge detectors.
#include "common/frame.glsl"
#include "common/tone_curve.glsl"

uniform sampler2D radianceBuffer;
// Each layer has one of the four pixels of every cell.
uniform sampler2DArray reconstructedBuffer;
uniform sampler2D bloomBuffer;
uniform float bloomWeight;

out vec4 outDisplay;

void main() {
    vec4 radiance = texelAt(radianceBuffer, gl_FragCoord.xy);
#ifdef SPARSE
    // Alpha is how much of the opaque surface's light the sky or blended surfaces hide.
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec3 texel = ivec3(pixel >> 1, (pixel.x & 1) + 2 * (pixel.y & 1));
    radiance.rgb += (1.0 - radiance.a) * texelFetch(reconstructedBuffer, texel, 0).rgb;
#endif
    radiance.rgb *= exposureGain;
#ifdef BLOOM
    vec3 root = textureLod(bloomBuffer, gl_FragCoord.xy / viewportSize, 0.0).rgb;
    radiance.rgb += bloomWeight * root * root;
#endif
    vec3 display = displayed(radiance.rgb);
    outDisplay = vec4(display, luminance(display));
}
