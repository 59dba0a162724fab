// Traces from every pixel of the dense lattice while a sparse one lies beside it. The uniforms are the sparse
// lattice's, so that a ray finds the light of either side.
#include "common/trace.glsl"

uniform float stepCount;

out vec4 outReflection;

void main() {
    Surface s = surfaceAt(gl_FragCoord.xy);
    outReflection = showsReflection(s) ? traceReflection(s, stepCount) + vec4(0.0, 0.0, 0.0, 1.0) : vec4(0.0);
}
