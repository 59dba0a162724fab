// Writes the layout that common/gbuffer.glsl reads. A surface that GLOWS also starts the lit picture with its own light.
#include "common/material.glsl"

uniform float coarseness;

layout(location = 0) out vec4 outColour;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outRadiance;

void main() {
    vec4 colour = materialColour();
    Surface s = materialSurface(colour.rgb);
#if defined(UNLIT)
    outRadiance = vec4(colour.rgb, 0.0);
#elif defined(GLOWS)
    outRadiance = vec4(materialEmission(), 0.0);
#else
    outRadiance = vec4(0.0);
#endif
    outColour = vec4(sqrt(max(s.baseColour, 0.0)), s.metallic);
    outNormal = vec4(packNormal(s.N), s.roughness, packOcclusion(saturate(s.occlusion), coarseness));
#ifdef UNLIT
    outNormal.z = 0.0;
#endif
#ifdef CUT_OUT
    // Last, because derivatives are undefined once a neighbour has been discarded.
    if (colour.a < alphaCutoff) {
        discard;
    }
#endif
}
