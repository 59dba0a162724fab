// Estimates of the image error that an effect's cheaper levels would bring to one pixel. Each function redoes that
// pixel's share of the effect at every level, and returns the errors of mid and of min.
#include "common/bloom.glsl"
#include "common/conductor.glsl"
#include "common/contact.glsl"
#include "common/dielectric.glsl"
#include "common/fxaa.glsl"
#include "common/gloss.glsl"
#include "common/ground.glsl"
#include "common/importance.glsl"
#include "common/tone_curve.glsl"
#include "common/trace.glsl"

// Each of these has the values of max and of mid.
uniform vec2 reflectionSteps;
uniform vec2 fxaaSteps;
uniform vec2 fxaaThresholds;
// The width of a texel of the sun's finest map.
uniform float fineShadowTexelWidth;
uniform vec4 maxLampTiles;
uniform vec4 midLampTiles;
uniform vec4 minLampTiles;
uniform vec3 lampTexelAngles;

// One nearly black pixel, whose relative error is vast, must not speak for a thousandth of the picture.
const float MAX_HINT = 3.0;
// A shadow's error grows as these powers of its texels' width, as measured on the training scenes and models.
const float SUN_ERROR_EXPONENT = 0.7;
const float GROUND_ERROR_EXPONENT = 1.3;
// Most of the bloom's blur lies within this share of the picture's height.
const float BLOOM_REACH = 0.06;
const int BLOOM_TAPS = 8;

// These are the pixel's, and the caller sets them.
vec3 radiance;
vec3 shown;

float errorBetween(vec3 best, vec3 other) {
    return min(MAX_HINT, luminance(abs(other - best)) / (luminance(best) + 1e-3));
}

float errorOf(vec3 change) {
    return errorBetween(shown, displayed(exposureGain * (radiance + change)));
}

// What one unit of unshadowed irradiance from a direction adds.
vec3 directLight(Surface s, vec3 L) {
    vec3 reflectance = dielectricReflectance(s);
    vec3 dielectric = dielectricDirect(s, L, s.baseColour * (1.0 - maxOf(reflectance)), reflectance, 0, 0.0);
    return mix(dielectric, specularLobe(s, s.baseColour, 1.0, L), s.metallic);
}

// Stands in for a map whose texels are some times as wide, by filtering the present one at those texels' centres alone.
float coarserSunVisibility(Surface s, float widening) {
    vec3 at = shadowCoordinate(s, widening * shadowTexelWidth);
    float texelUv = widening * shadowTexelUv;
    vec2 within = fract(at.xy / texelUv);
    at.xy += 0.5 * shadowTexelUv - (within + 0.5) * texelUv;
    vec3 columns = 0.5 * vec3(1.0 - within.x, 1.0, within.x);
    vec3 rows = 0.5 * vec3(1.0 - within.y, 1.0, within.y);
    float sum = 0.0;
    for (int i = 0; i < 9; i++) {
        sum += columns[i % 3] * rows[i / 3] * shadowTap(at, vec2(i % 3, i / 3) * texelUv);
    }
    return fadedWithDistance(s, sum);
}

vec2 sunShadowHints(Surface s, float sun) {
    vec3 light = directLight(s, towardSun) * sunIrradiance;
    vec2 change = vec2(coarserSunVisibility(s, 2.0), coarserSunVisibility(s, 4.0)) - sun;
    // Those are one and two steps below the map in use, which need not be the finest.
    float toFinest = pow(fineShadowTexelWidth / shadowTexelWidth, SUN_ERROR_EXPONENT);
    return toFinest * vec2(errorOf(change.x * light), errorOf(change.y * light));
}

vec2 lampShadowHints(Surface s) {
    vec3 atMid = vec3(0.0);
    vec3 atMin = vec3(0.0);
    int node = firstLightNode(s.position);
    do {
        Incident lamp = nextLight(node, s.position);
        vec3 light = lamp.irradiance * directLight(s, lamp.L);
        float best = lampVisibility(s, lamp.toLight, lamp.shadowBlock, maxLampTiles, lampTexelAngles.x);
        atMid += light * (lampVisibility(s, lamp.toLight, lamp.shadowBlock, midLampTiles, lampTexelAngles.y) - best);
        atMin += light * (lampVisibility(s, lamp.toLight, lamp.shadowBlock, minLampTiles, lampTexelAngles.z) - best);
    } while (node != 0);
    return vec2(errorOf(atMid), errorOf(atMin));
}

// Each level blurs the ground's shadow over five of its own texels, so a coarser one is this one blurred more.
float blurredGroundShadow(vec2 uv, float widening) {
    float texelUv = 1.0 / (groundShadowShare * textureSize(groundShadow, 0).x);
    // Three taps this far apart have the variance that the wider box adds.
    float spacing = 5.0 * texelUv * sqrt((widening * widening - 1.0) / 8.0);
    float sum = 0.0;
    for (int i = 0; i < 9; i++) {
        sum += groundShadowAt(uv + spacing * vec2(i % 3 - 1, i / 3 - 1));
    }
    return sum / 9.0;
}

vec2 groundShadowHints(vec2 pixel) {
    vec2 uv = groundUv(rayThrough(pixel));
    float shadow = groundShadowAt(uv);
    vec2 change = (shadow - vec2(blurredGroundShadow(uv, 2.0), blurredGroundShadow(uv, 4.0))) / (1.0 - shadow);
    float toFinest = pow(groundShadowShare, GROUND_ERROR_EXPONENT);
    return toFinest * vec2(errorOf(change.x * radiance), errorOf(change.y * radiance));
}

// More samples of contact occlusion stand in for its filter, which also hides most of the noise of mid's fewer ones.
vec2 shadingHints(Surface s, vec2 pixel, float phase) {
    float contact = contactOcclusion(pixel, s.position, s.N, phase, 16);
    float noisier = mix(contact, contactOcclusion(pixel, s.position, s.N, fract(phase + 0.37), 8), 0.3);
    Surface atMax = s;
    Surface atMid = s;
    atMax.occlusion = min(s.occlusion, 1.0 - contact);
    atMid.occlusion = min(s.occlusion, 1.0 - noisier);
    vec3 best = shadeDielectric(atMax, 0, 0.0).radiance;
    float share = 1.0 - s.metallic;
    return vec2(errorOf(share * (shadeDielectric(atMid, 1, 0.0).radiance - best)),
        errorOf(share * (shadeDielectric(s, 2, 0.0).radiance - best)));
}

// Twelve samples stand in for sixty, and the light that they find is given too.
vec2 metalHints(Surface s, vec3 reflectance, out vec3 mirrored) {
    vec3 scale = s.metallic * reflectance * s.occlusion;
    mirrored = scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 12.0));
    return vec2(errorOf(scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 6.0)) - mirrored),
        errorOf(scale * conductorSurroundings(s, sampleLobe(s.N, s.V, s.NoV, s.roughness, 2.0)) - mirrored));
}

// A second ray from a little way off stands in for the filter. The last one traced is the pixel's own, at mid.
vec2 reflectionHints(Surface s, vec2 pixel, vec3 reflectance, vec3 mirrored) {
    vec2 aside = floor(min(pixel + 1.0 + 0.012 * s.roughness * viewportSize.y, viewportSize - 0.5)) + 0.5;
    vec3 atMax = vec3(0.0);
    vec3 atMid = vec3(0.0);
    // The bound is hidden from the compiler, which would otherwise compile the march four times.
    for (int ray = 0; ray < 4 * int(sign(reflectionSteps.x)); ray++) {
        bool isMid = ray >= 2;
        Surface from = surfaceAt((ray & 1) == 0 && !isSky(aside) ? aside : pixel);
        vec4 found = traceReflection(from, isMid ? reflectionSteps.y : reflectionSteps.x);
        vec3 change = 0.5 * tracedShare(s) * (reflectance * found.rgb - found.a * mirrored);
        atMax += float(!isMid) * change;
        atMid += float(isMid) * change;
    }
    return vec2(errorOf(atMid - atMax), errorOf(-atMax));
}

// The next lit pixel's light, brought to this one's colour, stands in for a reconstruction.
float reconstructionHint(Surface s, vec2 pixel) {
    vec2 next = min(pixel + latticeStride, litPixel(latticeSize - 0.5));
    vec3 colour = texelAt(colourBuffer, next).rgb;
    vec3 borrowed = radianceAt(next) * (s.baseColour + 0.04) / (colour * colour + 0.04);
    return isSky(next) ? 0.0 : errorOf(0.25 * inversesqrt(latticeStride) * (borrowed - radiance));
}

// Stretching loses what bends between a pixel's neighbours. The sides are their luma less its own, taken in a circle.
float stretchingHint(float luma, vec4 sides) {
    vec2 bend = abs(sides.xy + sides.zw);
    return min(MAX_HINT, 0.25 * (bend.x + bend.y) / (luma + 0.004));
}

// The cheapest level loses the bloom too, for which a few taps on a spiral stand in.
vec2 fxaaHints(vec2 pixel, float phase) {
    vec3 bloom = vec3(0.0);
    vec2 reach = BLOOM_REACH * viewportSize.y / BLOOM_TAPS * vec2(cos(2.0 * PI * phase), sin(2.0 * PI * phase));
    for (int i = 0; i < BLOOM_TAPS; i++) {
        bloom += bloomFrom(clamp(pixel + (float(i) + phase) * reach, vec2(0.5), viewportSize - 0.5));
        reach = GOLDEN_ANGLE_TURN * reach;
    }
    vec3 best = antialiased(pixel, fxaaSteps.x, fxaaThresholds.x, 1.0).rgb;
    float withoutEither = errorBetween(best, displayAt(pixel).rgb) + errorOf(bloom / (BLOOM_TAPS * exposureGain));
    return vec2(errorBetween(best, antialiased(pixel, fxaaSteps.y, fxaaThresholds.y, 1.0).rgb),
        min(MAX_HINT, withoutEither));
}
