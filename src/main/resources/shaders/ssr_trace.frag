// Finds what each glossy pixel mirrors. Where zones overlap, the later one's trace stands, and the next pass blends.
#include "common/trace.glsl"

uniform float stepCount;

// Alpha is one more than the confidence, so that zero means "not traced".
out vec4 outReflection;

void main() {
#ifdef BESIDE_SPARSE
    // Every pixel is lit, but the uniforms are the sparse lattice's, so that a ray finds the light of either side.
    Surface s = surfaceAt(gl_FragCoord.xy);
#else
    Surface s = surfaceAt(litPixel(gl_FragCoord.xy));
#endif
    outReflection = showsReflection(s) ? traceReflection(s, stepCount) + vec4(0.0, 0.0, 0.0, 1.0) : vec4(0.0);
}
