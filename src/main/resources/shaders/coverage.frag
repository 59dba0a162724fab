// Examines a sparse grid of pixels. It finds the areas that no fragment count reveals (the paper's section 8.5), and
// shades each pixel at several levels, for a hint of the error that each level would bring.
#include "common/conductor.glsl"
#include "common/contact.glsl"
#include "common/dielectric.glsl"
#include "common/gloss.glsl"
#include "common/importance.glsl"
#include "common/tone_curve.glsl"
#include "common/trace.glsl"

uniform sampler2D displayBuffer;
uniform vec2 gridSize;
// A texel of the coarsest shadow map, so that the area does not depend on the level in use.
uniform float coarseShadowTexelUv;
uniform float coarseShadowTexelWidth;
// The lamps' tiles and texel angles, at the finest level and at the coarsest.
uniform vec4 fineLampTiles;
uniform vec4 coarseLampTiles;
uniform vec2 lampTexelAngles;

// Glossy, on a shadow's edge, on an edge in the picture; the hint for shadows.
layout(location = 0) out vec4 outAreas;
// Shading at mid and min; metals at mid and min.
layout(location = 1) out vec4 outLightHints;
// Reflections at mid and min; resolution at min; FXAA.
layout(location = 2) out vec4 outScreenHints;
// The lights on a dielectric and on a metal; the share of its steps that a ray takes; the hint for resolution at mid.
layout(location = 3) out vec4 outLoops;

const float EDGE_CONTRAST = 0.15;
// One nearly black pixel, whose relative error is vast, must not speak for a thousandth of the picture.
const float MAX_HINT = 3.0;

vec3 radiance;
vec3 shown;

// Equation 6 at this pixel, were its radiance to change so.
float errorOf(vec3 change) {
    vec3 changed = displayed(exposureGain * (radiance + change));
    return min(MAX_HINT, luminance(abs(changed - shown)) / (luminance(shown) + 1e-3));
}

float lumaAt(vec2 pixel) {
    return texelFetch(displayBuffer, ivec2(clamp(pixel, vec2(0.0), viewportSize - 1.0)), 0).a;
}

void examineShadow(Surface s, float sun) {
    // With a finer map's lift, these wide taps would find an edge on every slope.
    vec3 at = shadowCoordinate(s, coarseShadowTexelWidth);
    float lit = fadedWithDistance(s, fourShadowTaps(at, coarseShadowTexelUv));
    vec3 sunlight = s.baseColour * saturate(dot(s.N, towardSun)) / PI * sunIrradiance;
    // The coarse lift also moves the edge, and lets light in under thin things.
    bool onEdge = (lit > 0.02 || sun > 0.5) && (lit < 0.98 || sun < 0.5) && luminance(sunlight) > 0.0;
    outAreas.g = float(onEdge);
    outAreas.a = float(onEdge) * errorOf(0.25 * sunlight * (sun > 0.5 ? -1.0 : 1.0));
}

void examineShading(Surface s, Shaded best, vec2 pixel, float phase) {
    float share = 1.0 - s.metallic;
    // The cheapest level has no contact occlusion.
    float lost = max(s.occlusion - 1.0 + contactOcclusion(pixel, s.position, s.N, phase, 4), 0.0);
    vec3 occluded = lost * s.baseColour * ambientAt(s).diffuse;
    outLightHints.x = errorOf(share * (shadeDielectric(s, 1, 0.0).radiance - best.radiance));
    outLightHints.y = errorOf(share * (shadeDielectric(s, 2, 0.0).radiance - best.radiance + occluded));
}

// Twelve samples stand in for sixty. Returns the light that they find.
vec3 examineMetal(Surface s, vec3 reflectance) {
    vec3 scale = s.metallic * reflectance * s.occlusion;
    vec3 many = scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 12.0));
    outLightHints.z = errorOf(scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 6.0)) - many);
    outLightHints.w = errorOf(scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 2.0)) - many);
    return many;
}

// A second ray from a little way off, with other steps, stands in for the longer march and its filter.
void examineReflection(Surface s, vec2 pixel, vec3 reflectance, vec3 mirrored) {
    vec2 aside = min(pixel + 1.0 + 0.02 * s.roughness * viewportSize.y, viewportSize - 0.5);
    Surface other = surfaceAt(isSky(aside) ? pixel : floor(aside) + 0.5);
    vec4 first = traceReflection(s, 12.0);
    outLoops.z = outAreas.r * marchedShare;
    vec4 second = traceReflection(other, 20.0);
    vec3 firstChange = tracedShare(s) * (reflectance * first.rgb - first.a * mirrored);
    vec3 secondChange = tracedShare(s) * (reflectance * second.rgb - second.a * mirrored);
    outScreenHints.xy = vec2(errorOf(0.5 * (firstChange - secondChange)), errorOf(0.5 * (firstChange + secondChange)));
}

// A coating runs through the lights a second time.
void examineLights(Surface s, bool coated) {
#ifdef PUNCTUAL_LIGHTS
    int node = firstLightNode(s.position);
    vec3 change = vec3(0.0);
    do {
        Incident light = nextLight(node, s.position);
        float fine = lampVisibility(s, light.toLight, light.shadowBlock, fineLampTiles, lampTexelAngles.x);
        float coarse = lampVisibility(s, light.toLight, light.shadowBlock, coarseLampTiles, lampTexelAngles.y);
        change += (coarse - fine) * light.irradiance * s.baseColour * saturate(dot(s.N, light.L)) / PI;
        outLoops.xy += vec2(float(s.metallic < 1.0) + float(coated), s.metallic >= MIN_METALLIC);
    } while (node != 0);
    outAreas.ga = max(outAreas.ga, vec2(float(errorOf(change) > 0.01), errorOf(change)));
#endif
}

// The next lit pixel's light, brought to this one's colour, stands in for a reconstruction.
void examineReconstruction(Surface s, vec2 pixel) {
    vec2 next = min(pixel + latticeStride, litPixel(latticeSize - 0.5));
    vec3 colour = texelAt(colourBuffer, next).rgb;
    vec3 borrowed = radianceAt(next) * (s.baseColour + 0.04) / (colour * colour + 0.04);
    outLoops.w = isSky(next) ? 0.0 : errorOf(0.25 * inversesqrt(latticeStride) * (borrowed - radiance));
}

void examineEdge(vec2 pixel) {
    float luma = lumaAt(pixel);
    vec4 sides = vec4(lumaAt(pixel + vec2(1.0, 0.0)), lumaAt(pixel + vec2(0.0, 1.0)),
        lumaAt(pixel - vec2(1.0, 0.0)), lumaAt(pixel - vec2(0.0, 1.0))) - luma;
    // Relative, as Equation 6 is. A faint edge counts in part.
    outAreas.b = saturate(max(abs(sides.x), abs(sides.y)) / (EDGE_CONTRAST * (luma + 0.02)) * 0.5);
    vec2 bend = abs(sides.xy + sides.zw);
    float steepest = max(max(abs(sides.x), abs(sides.y)), max(abs(sides.z), abs(sides.w)));
    outScreenHints.z = min(MAX_HINT, 0.25 * (bend.x + bend.y) / (luma + 0.004));
    outScreenHints.w = outScreenHints.z * step(max(0.03, 0.08 * luma), steepest);
}

void main() {
    // Each cell's point is offset by the R2 sequence, so that the grid cannot line up with tiles or columns.
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 offset = fract((cell.x + cell.y * gridSize.x) * vec2(0.7548777, 0.5698403));
    vec2 pixel = litPixel(min((cell + offset) / gridSize * latticeSize, latticeSize - 0.5));

    outAreas = vec4(0.0);
    outLightHints = vec4(0.0);
    outScreenHints = vec4(0.0);
    outLoops = vec4(0.0);
    if (takesLight(texelAt(normalBuffer, pixel))) {
        radiance = radianceAt(pixel);
        shown = displayed(exposureGain * radiance);
        Surface s = surfaceAt(pixel);
        Shaded best = shadeDielectric(s, 0, 0.0);
        float sun = sunVisibility(s);
        vec3 metalReflectance = specularAlbedo(s.baseColour, 1.0, albedoTerms(s));
        vec3 reflectance = mix(dielectricReflectance(s), metalReflectance, s.metallic);

        outAreas.r = float(s.roughness < MAX_TRACED_ROUGHNESS);
        examineShadow(s, sun);
        examineShading(s, best, pixel, offset.x);
        vec3 mirrored = examineMetal(s, metalReflectance) + (1.0 - s.metallic) * best.mirrored;
        examineReflection(s, pixel, reflectance, mirrored);
        examineReconstruction(s, pixel);
        examineLights(s, unpackOcclusion(texelAt(normalBuffer, pixel).w).y == COATED);
    }
    examineEdge(pixel);
}
