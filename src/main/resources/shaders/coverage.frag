// Examines a sparse grid of pixels. It finds the areas that no fragment count reveals (the paper's section 8.5), the
// lengths of loops, and a hint of the error that each level would bring.
#include "common/hints.glsl"

uniform vec2 gridSize;
// A texel of the coarsest shadow map, so that the area does not depend on the level in use.
uniform float coarseShadowTexelUv;
uniform float coarseShadowTexelWidth;

// Glossy, on a shadow's edge, on an edge in the picture.
layout(location = 0) out vec4 outAreas;
// The lights on a dielectric and on a metal; the share of its steps that a ray takes.
layout(location = 1) out vec4 outLoops;
// Each of these has two effects' hints, at mid and at min.
layout(location = 2) out vec4 outResolutionAndReflections;
layout(location = 3) out vec4 outShadowsAndShading;
layout(location = 4) out vec4 outMetalsAndFxaa;

const float EDGE_CONTRAST = 0.15;
const float VISIBLE_ERROR = 0.01;

void examineSun(Surface s) {
    float sun = sunVisibility(s);
    // With a finer map's lift, these wide taps would find an edge on every slope.
    float lit = fadedWithDistance(s, fourShadowTaps(shadowCoordinate(s, coarseShadowTexelWidth), coarseShadowTexelUv));
    // The coarse lift also moves the edge, and lets light in under thin things.
    bool onEdge = (lit > 0.02 || sun > 0.5) && (lit < 0.98 || sun < 0.5);
    outAreas.g = float(onEdge && luminance(s.baseColour * sunIrradiance) * dot(s.N, towardSun) > 0.0);
    outShadowsAndShading.xy += sunShadowHints(s, sun);
}

// A coating runs through the lights a second time.
void examineLamps(Surface s, bool coated) {
    int node = firstLightNode(s.position);
    do {
        nextLight(node, s.position);
        outLoops.xy += vec2(float(s.metallic < 1.0) + float(coated), s.metallic >= MIN_METALLIC);
    } while (node != 0);
    vec2 hints = lampShadowHints(s);
    outAreas.g = max(outAreas.g, float(hints.y > VISIBLE_ERROR));
    outShadowsAndShading.xy += hints;
}

void examineSurface(vec2 pixel, float phase) {
    Surface s = surfaceAt(pixel);
#ifdef SUN
    examineSun(s);
#endif
#ifdef PUNCTUAL_LIGHTS
    examineLamps(s, unpackOcclusion(texelAt(normalBuffer, pixel).w).y == COATED);
#endif
    outShadowsAndShading.zw = shadingHints(s, pixel, phase);
    outResolutionAndReflections.x = reconstructionHint(s, pixel);

    vec3 metalReflectance = specularAlbedo(s.baseColour, 1.0, albedoTerms(s));
    vec3 mirrored;
    outMetalsAndFxaa.xy = metalHints(s, metalReflectance, mirrored);
    if (s.roughness < MAX_TRACED_ROUGHNESS) {
        vec3 reflectance = mix(dielectricReflectance(s), metalReflectance, s.metallic);
        mirrored += (1.0 - s.metallic) * shadeDielectric(s, 0, 0.0).mirrored;
        outResolutionAndReflections.zw = reflectionHints(s, pixel, reflectance, mirrored);
        outAreas.r = 1.0;
        outLoops.z = marchedShare;
    }
}

void examineEdge(vec2 pixel) {
    float luma = displayAt(pixel).a;
    vec4 sides = vec4(displayAt(pixel + vec2(1.0, 0.0)).a, displayAt(pixel + vec2(0.0, 1.0)).a,
        displayAt(pixel - vec2(1.0, 0.0)).a, displayAt(pixel - vec2(0.0, 1.0)).a) - luma;
    // This is relative, as image error is. A faint edge counts in part.
    outAreas.b = saturate(max(abs(sides.x), abs(sides.y)) / (EDGE_CONTRAST * (luma + 0.02)) * 0.5);
    outResolutionAndReflections.y = stretchingHint(luma, sides);
}

void main() {
    // Each cell's point is offset by the R2 sequence, so that the grid cannot line up with tiles or columns.
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 offset = fract((cell.x + cell.y * gridSize.x) * vec2(0.7548777, 0.5698403));
    vec2 pixel = litPixel(min((cell + offset) / gridSize * latticeSize, latticeSize - 0.5));

    outAreas = vec4(0.0);
    outLoops = vec4(0.0);
    outResolutionAndReflections = vec4(0.0);
    outShadowsAndShading = vec4(0.0);
    outMetalsAndFxaa = vec4(0.0);
    radiance = radianceAt(pixel);
    shown = displayed(exposureGain * radiance);
    if (takesLight(texelAt(normalBuffer, pixel))) {
        examineSurface(pixel, offset.x);
    } else if (groundShadowShare > 0.0 && isSky(pixel)) {
        outShadowsAndShading.xy = groundShadowHints(pixel);
    }
    examineEdge(pixel);
    outMetalsAndFxaa.zw = fxaaHints(pixel, offset.y);
}
