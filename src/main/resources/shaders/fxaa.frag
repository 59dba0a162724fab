// Smooths stair-stepped edges, or copies a zone in which that is OFF.
#include "common/fxaa.glsl"
#include "common/zone.glsl"

uniform float searchSteps;
uniform float edgeThreshold;
uniform float strength;

out vec4 outDisplay;

void main() {
#ifdef OFF
    outDisplay = overLastZone(texelFetch(displayBuffer, ivec2(gl_FragCoord.xy), 0));
#else
    outDisplay = overLastZone(antialiased(gl_FragCoord.xy, searchSteps, edgeThreshold, strength));
#endif
}
