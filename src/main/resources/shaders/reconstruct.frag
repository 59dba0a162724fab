// Finds the light of a cell's other three pixels from the lit ones at its corners. Light is divided by the albedo,
// averaged over the corners that are like the pixel, and multiplied again, so textures and edges stay sharp.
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
// Farther lit pixels matter only to a thin thing that the nearest miss.
const float FAR = 0.02;
// A pixel whose corners weigh less than this looks at the next ring too, or a thin rail would break into dashes.
const float UNMATCHED = 0.03;

struct Guide {
    vec4 colour;
    vec4 normal;
    float depth;
};

struct Lit {
    Guide guide;
    vec3 lightOverAlbedo;
};

Guide guideAt(vec2 pixel) {
    return Guide(texelAt(colourBuffer, pixel), texelAt(normalBuffer, pixel), texelAt(depthBuffer, pixel).r);
}

// A black surface still has its specular reflection, and an occluded one its direct light.
vec3 albedoOf(Guide guide) {
    return (guide.colour.rgb * guide.colour.rgb + 0.04) * (guide.normal.w + 0.1);
}

Lit litAt(vec2 offset) {
    vec2 cell = clamp(gl_FragCoord.xy + offset, vec2(0.5), latticeSize - 0.5);
    Guide guide = guideAt(2.0 * cell - 0.5);
    return Lit(guide, texelAt(sparseLightBuffer, cell).rgb / albedoOf(guide));
}

// Returns a lit pixel's light over its albedo, weighted by its likeness, and that weight.
vec4 weighted(Guide own, Lit lit) {
    Guide other = lit.guide;
    vec4 normal = NORMAL_AND_ROUGHNESS_FALLOFF * (other.normal - own.normal);
    vec4 colour = COLOUR_FALLOFF * (other.colour - own.colour);
    // The depth buffer's distance from one is nearly proportional to the reciprocal of depth.
    float depth = RELATIVE_DEPTH_FALLOFF * (other.depth - own.depth) / (1.0001 - own.depth);
    float unlikeness = dot(normal, normal) + dot(colour, colour) + depth * depth;
    return float(takesLight(other.normal)) / square(1.0 + unlikeness) * vec4(lit.lightOverAlbedo, 1.0);
}

// A diagonal counts for less if its light differs, so that the edge of a shadow is followed and not crossed.
float evenness(Lit from, Lit to) {
    vec2 light = vec2(luminance(from.lightOverAlbedo), luminance(to.lightOverAlbedo));
    return 1.0 / (EVEN_LIGHT + abs(light.x - light.y) / (light.x + light.y + 1e-4));
}

void main() {
    Lit corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = litAt(vec2(i & 1, i >> 1));
    }
    vec2 diagonals = normalize(vec2(evenness(corners[0], corners[3]), evenness(corners[1], corners[2])));
    vec4 weights[3] = vec4[](vec4(1.0, 1.0, FAR, FAR), vec4(1.0, FAR, 1.0, FAR), diagonals.xyyx);

    Guide gaps[3];
    vec4 sums[3];
    bool matched = true;
    for (int p = 0; p < 3; p++) {
        gaps[p] = guideAt(2.0 * gl_FragCoord.xy - 0.5 + vec2((p + 1) & 1, (p + 1) >> 1));
        // A speck that has only sky around it gets the mean ambient light.
        sums[p] = 1e-20 * vec4(ambientSH[0].rgb, 1.0);
        for (int i = 0; i < 4; i++) {
            sums[p] += weights[p][i] * weighted(gaps[p], corners[i]);
        }
        matched = matched && (sums[p].a > UNMATCHED || !takesLight(gaps[p].normal));
    }

    // The ring's eight cells are two offsets from the middle of the corners, each in four quarter turns.
    vec2 fromMiddle = vec2(1.5, 0.5);
    float taken = 0.0;
    if (!matched) {
        do {
            Lit farther = litAt(0.5 + fromMiddle);
            for (int p = 0; p < 3; p++) {
                sums[p] += FAR * weighted(gaps[p], farther);
            }
            fromMiddle = taken == 3.0 ? vec2(1.5, -0.5) : vec2(-fromMiddle.y, fromMiddle.x);
        } while (++taken < 8.0);
    }

    outLight[0] = vec4(corners[0].lightOverAlbedo * albedoOf(corners[0].guide), 0.0);
    for (int p = 0; p < 3; p++) {
        vec3 light = sums[p].rgb / sums[p].a * albedoOf(gaps[p]);
        outLight[p + 1] = vec4(takesLight(gaps[p].normal) ? light : vec3(0.0), 0.0);
    }
}
