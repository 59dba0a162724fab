// Finds the light of a cell's three unlit pixels from the lit ones at its corners. Light is divided by the albedo, averaged
// over the corners that are like the pixel, and multiplied again, so textures and edges stay as sharp as the G-buffer.
#include "common/gbuffer.glsl"

uniform sampler2D sparseLightBuffer;

// These are the cell's pixels, row by row.
layout(location = 0) out vec4 outLight[4];

// A corner's weight is a quarter once it differs by the reciprocal of one of these.
const vec4 NORMAL_AND_ROUGHNESS_FALLOFF = vec4(30.0, 30.0, 10.0, 0.0);
const float COLOUR_FALLOFF = 4.0;
const float RELATIVE_DEPTH_FALLOFF = 50.0;
// Light that changes by less than this share along a diagonal counts as even.
const float EVEN_LIGHT = 0.05;
// The far corners matter only to a thin thing that the near ones miss.
const float FAR_CORNER = 0.02;

struct Guide {
    vec4 colour;
    vec4 normal;
    float depth;
};

Guide corners[4];
vec3 lightOverAlbedo[4];

Guide guideAt(vec2 pixel) {
    return Guide(texelAt(colourBuffer, pixel), texelAt(normalBuffer, pixel), texelAt(depthBuffer, pixel).r);
}

// A black surface still has its specular reflection, and an occluded one its direct light.
vec3 albedoOf(Guide guide) {
    return (guide.colour.rgb * guide.colour.rgb + 0.04) * (guide.normal.w + 0.1);
}

float likeness(Guide own, Guide other) {
    vec4 normal = NORMAL_AND_ROUGHNESS_FALLOFF * (other.normal - own.normal);
    vec4 colour = COLOUR_FALLOFF * (other.colour - own.colour);
    // The depth buffer's distance from one is nearly proportional to the reciprocal of depth.
    float depth = RELATIVE_DEPTH_FALLOFF * (other.depth - own.depth) / (1.0001 - own.depth);
    return float(other.depth < 1.0) / square(1.0 + dot(normal, normal) + dot(colour, colour) + depth * depth);
}

vec4 reconstructed(vec2 pixel, vec4 weights) {
    Guide own = guideAt(pixel);
    // A speck that has only sky at its corners gets the mean ambient light.
    vec4 sum = 1e-20 * vec4(ambientSH[0].rgb, 1.0);
    for (int i = 0; i < 4; i++) {
        sum += weights[i] * likeness(own, corners[i]) * vec4(lightOverAlbedo[i], 1.0);
    }
    return vec4(float(own.depth < 1.0) / sum.a * sum.rgb * albedoOf(own), 0.0);
}

// A diagonal counts for less if its light differs, so that the edge of a shadow is followed and not crossed.
float evenness(int from, int to) {
    vec2 light = vec2(luminance(lightOverAlbedo[from]), luminance(lightOverAlbedo[to]));
    return 1.0 / (EVEN_LIGHT + abs(light.x - light.y) / (light.x + light.y + 1e-4));
}

void main() {
    for (int i = 0; i < 4; i++) {
        vec2 cell = min(gl_FragCoord.xy + vec2(i & 1, i >> 1), latticeSize - 0.5);
        corners[i] = guideAt(2.0 * cell - 0.5);
        lightOverAlbedo[i] = texelAt(sparseLightBuffer, cell).rgb / albedoOf(corners[i]);
    }
    vec2 pixel = 2.0 * gl_FragCoord.xy - 0.5;
    outLight[0] = vec4(lightOverAlbedo[0] * albedoOf(corners[0]), 0.0);
    outLight[1] = reconstructed(pixel + vec2(1.0, 0.0), vec4(1.0, 1.0, FAR_CORNER, FAR_CORNER));
    outLight[2] = reconstructed(pixel + vec2(0.0, 1.0), vec4(1.0, FAR_CORNER, 1.0, FAR_CORNER));
    outLight[3] = reconstructed(pixel + 1.0, vec2(evenness(0, 3), evenness(1, 2)).xyyx);
}
