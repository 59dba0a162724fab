// Fast approximate anti-aliasing, after Lottes 2009: find which way an edge runs, walk along it to both ends of its
// stair-step, and resample toward the other side by how near the nearer end is.
#include "common/frame.glsl"
#include "common/math.glsl"

uniform sampler2D displayBuffer;

// Contrast in the dark is not worth smoothing.
const float MIN_CONTRAST = 0.03;
const float SUBPIXEL_STRENGTH = 0.5;

vec4 displayAt(vec2 pixel) {
    return textureLod(displayBuffer, uvInViewport(pixel), 0.0);
}

float lumaAt(int x, int y) {
    return texelFetch(displayBuffer, ivec2(x, y), 0).a;
}

// How much of the neighbour across the edge this pixel should take, from 0 to a half.
float stairStepCoverage(
    vec2 onEdge, vec2 along, float edgeLuma, float tolerance, float ownSide, bool isEdge, float searchSteps) {
    vec2 reach = vec2(0.0);
    vec2 departure = vec2(0.0);
    vec2 searching = vec2(isEdge);
    float i = 0.0;
    do {
        // Strides lengthen, since a long step hides a small error in its length.
        reach += searching * (1.0 + 0.35 * i);
        departure = vec2(displayAt(onEdge - reach.x * along).a, displayAt(onEdge + reach.y * along).a) - edgeLuma;
        searching *= step(abs(departure), vec2(tolerance));
    } while (++i < searchSteps && searching != vec2(0.0));
    float nearerDeparture = reach.x < reach.y ? departure.x : departure.y;
    bool endTurnsAway = nearerDeparture * ownSide < 0.0;
    return endTurnsAway ? 0.5 - min(reach.x, reach.y) / (reach.x + reach.y) : 0.0;
}

// The threshold is the least contrast, as a share of the local brightness, that counts as an edge.
vec4 antialiased(vec2 pixel, float searchSteps, float edgeThreshold, float strength) {
    ivec2 here = ivec2(pixel);
    ivec2 low = max(here - 1, 0);
    ivec2 high = min(here + 1, ivec2(viewportSize) - 1);
    float centre = lumaAt(here.x, here.y);
    // West, east, south, north.
    vec4 sides = vec4(lumaAt(low.x, here.y), lumaAt(high.x, here.y), lumaAt(here.x, low.y), lumaAt(here.x, high.y));
    float brightest = max(centre, max(max(sides.x, sides.y), max(sides.z, sides.w)));
    float contrast = brightest - min(centre, min(min(sides.x, sides.y), min(sides.z, sides.w)));
    bool isEdge = contrast > max(MIN_CONTRAST, brightest * edgeThreshold);

    vec2 shift = vec2(0.0);
    if (isEdge) {
        // South-west, south-east, north-west, north-east.
        vec4 corners = vec4(lumaAt(low.x, low.y), lumaAt(high.x, low.y), lumaAt(low.x, high.y), lumaAt(high.x, high.y));
        float bendInY = dot(abs(vec3(corners.xy + corners.zw, sides.z + sides.w) - 2.0 * vec3(sides.xy, centre)),
            vec3(1.0, 1.0, 2.0));
        float bendInX = dot(abs(vec3(corners.xz + corners.yw, sides.x + sides.y) - 2.0 * vec3(sides.zw, centre)),
            vec3(1.0, 1.0, 2.0));
        bool horizontal = bendInY >= bendInX;
        vec2 along = horizontal ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 rise = (horizontal ? sides.zw : sides.xy) - centre;
        bool firstIsSteeper = abs(rise.x) >= abs(rise.y);
        vec2 across = firstIsSteeper ? -along.yx : along.yx;
        float jump = firstIsSteeper ? rise.x : rise.y;

        float coverage = stairStepCoverage(
            pixel + 0.5 * across, along, centre + 0.5 * jump, 0.25 * abs(jump), -jump, isEdge, searchSteps);
        float surroundings = dot(2.0 * sides + corners, vec4(1.0 / 12.0));
        float isolation = square(smoothstep(0.0, contrast, abs(surroundings - centre)));
        shift = across * strength * max(coverage, SUBPIXEL_STRENGTH * isolation);
    }
    return displayAt(pixel + shift);
}
