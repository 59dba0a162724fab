// Dims the picture, and away from the gaze also takes out the colour that the panel finds costliest.
#include "foveated/colour.glsl"

// Where the ramps into the second, third and fourth regions end.
uniform vec4 rampCosines;

flat in vec4 gains;

out vec4 outDisplay;

void main() {
    vec4 display = texelFetch(displayBuffer, ivec2(gl_FragCoord.xy), 0);
    float cosine = cosEccentricity(gl_FragCoord.xy / vec2(textureSize(displayBuffer, 0)));
    vec3 beyond = 1.0 - smoothstep(rampCosines.xyz, startCosines.xyz, vec3(cosine));
    float gain = gains.x + dot(beyond, gains.yzw - gains.xyz);
    outDisplay = vec4(display.rgb - gain * (RGB_FROM_YCBCR * steepestSaving(display.rgb, beyond.x)), display.a);
}
