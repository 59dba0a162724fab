#include "common/frame.glsl"
#include "common/surface.glsl"

// The square root of the base colour, and metallic.
uniform sampler2D colourBuffer;
// The packed normal, roughness, and occlusion with the kind of layers and coarseness.
uniform sampler2D normalBuffer;
uniform sampler2D depthBuffer;
// Reflectance; sheen; the coat's packed normal, weight and roughness. They are undefined where the surface is PLAIN.
uniform sampler2DArray layerBuffers;

// A roughness of zero stands for the sky or an unlit material.
bool takesLight(vec4 normalTexel) {
    return normalTexel.z > 0.0;
}

bool isSky(vec2 pixel) {
    return texelAt(depthBuffer, pixel).r == 1.0;
}

// Depth is along the view axis, and the sky is at the far plane.
float reciprocalDepthAt(vec2 pixel) {
    return depthTerms.x + depthTerms.y * texelAt(depthBuffer, pixel).r;
}

Surface surfaceAt(vec2 pixel) {
    vec4 colour = texelAt(colourBuffer, pixel);
    vec4 normal = texelAt(normalBuffer, pixel);
    vec3 position = rayThrough(pixel) / reciprocalDepthAt(pixel);
    vec3 occlusion = unpackOcclusion(normal.w);
    Surface s = makeSurface(position, unpackNormal(normal.xy), colour.rgb * colour.rgb, colour.a, normal.z, occlusion.x);
    s.coarseness = occlusion.z;
#ifdef LAYERS
    if (occlusion.y != PLAIN) {
        vec4 reflectance = texelFetch(layerBuffers, ivec3(pixel, 0), 0);
        s.f0 = reflectance.rgb;
        s.f90 = reflectance.a;
    }
#endif
    return s;
}

Coating coatingAt(vec2 pixel) {
    vec4 coat = texelFetch(layerBuffers, ivec3(pixel, 2), 0);
    return Coating(unpackNormal(coat.xy), coat.z, coat.w, texelFetch(layerBuffers, ivec3(pixel, 1), 0));
}
