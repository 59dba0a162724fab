// What every pass knows of the frame; FrameUniforms.java fills it in this order.
// Positions are relative to the eye, on the world's axes. All light is already multiplied by the exposure.
layout(std140) uniform Frame {
    mat4 clipFromPosition;
    mat4 shadowFromPosition;
    vec3 cornerRay;
    float nearDepth;
    vec3 rayPerColumn;
    float farDepth;
    vec3 rayPerRow;
    float exposure;
    vec3 towardSun;
    float shadowTexelWidth;
    vec3 sunIrradiance;
    float shadowDistance;
    vec2 viewportSize;
    vec2 texelSize;
    vec3 eye;
    float shadowTexelUv;
    // The reciprocal of view depth is x + y times the depth buffer's value.
    vec2 depthTerms;
    vec2 latticeSize;
    vec3 sceneLow;
    float latticeStride;
    vec3 sceneHigh;
    // The error that a level of detail may have, in radians.
    float detailAngle;
    // The exposure that the user has added, which is applied only as the picture is developed.
    float exposureGain;
    // How far contact occlusion reaches, in the world's units.
    float contactRadius;
    vec4 ambientSH[18];
};

// Scaled to a view depth of one.
vec3 rayThrough(vec2 pixel) {
    return cornerRay + pixel.x * rayPerColumn + pixel.y * rayPerRow;
}

// The buffer is as large as the output, and is not filtered.
vec4 texelAt(sampler2D screenBuffer, vec2 pixel) {
    return textureLod(screenBuffer, pixel * texelSize, 0.0);
}

// Beyond the viewport lie stale texels from a higher resolution.
vec2 uvInViewport(vec2 pixel) {
    return clamp(pixel, vec2(0.5), viewportSize - 0.5) * texelSize;
}
