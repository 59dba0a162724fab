// Writes the layout that common/gbuffer.glsl reads. A surface that GLOWS also starts the lit picture with its own
// light.
#include "common/material.glsl"

uniform float coarseness;

layout(location = 0) out vec4 outColour;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outRadiance;
#ifdef MATERIAL_LAYERS
layout(location = 3) out vec4 outLayers[3];
#endif

void main() {
    vec4 colour = materialColour();
    Surface s = materialSurface(colour.rgb);
#ifdef MATERIAL_LAYERS
    Coating coating = materialCoating(s);
    outLayers[0] = vec4(s.f0, s.f90);
    outLayers[1] = coating.sheen;
    outLayers[2] = vec4(packNormal(coating.N), coating.weight, coating.roughness);
    float layers = coating.weight + maxOf(coating.sheen.rgb) > 0.0 ? COATED : OWN_REFLECTANCE;
#else
    float layers = PLAIN;
#endif
#if defined(UNLIT)
    outRadiance = vec4(colour.rgb, 0.0);
#elif defined(GLOWS)
    outRadiance = vec4(materialEmission(), 0.0);
#else
    outRadiance = vec4(0.0);
#endif
    outColour = vec4(sqrt(max(s.baseColour, 0.0)), s.metallic);
    outNormal = vec4(packNormal(s.N), s.roughness, packOcclusion(saturate(s.occlusion), layers, coarseness));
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
