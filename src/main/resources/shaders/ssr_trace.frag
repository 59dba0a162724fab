// Finds what each glossy pixel mirrors. Where zones overlap, the later one's trace stands, and the next pass blends.
#include "common/trace.glsl"

uniform float stepCount;

// Alpha is one more than the confidence, so that zero means "not traced".
out vec4 outReflection;

void main() {
    Surface s = surfaceAt(gl_FragCoord.xy);
    if (s.roughness >= MAX_TRACED_ROUGHNESS) {
        discard;
    }
    outReflection = traceReflection(s, stepCount) + vec4(0.0, 0.0, 0.0, 1.0);
}
