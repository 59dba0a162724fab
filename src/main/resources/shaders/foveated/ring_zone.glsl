// The mask of a ring, which fades into its neighbours.
#include "common/frame.glsl"
#include "foveated/gaze.glsl"

// These are where the inner border starts and ends, and then the outer.
uniform vec4 borderCosines;

// Returns how far a pixel is through each border.
vec2 crossed(vec2 pixel) {
    return 1.0 - smoothstep(borderCosines.yw, borderCosines.xz, vec2(cosEccentricity(pixel / viewportSize)));
}

float zoneShare(vec2 pixel) {
    vec2 borders = crossed(pixel);
    return borders.x - borders.y;
}

vec4 overLastZone(vec4 display) {
    return vec4(display.rgb, 1.0) * (1.0 - crossed(gl_FragCoord.xy).y);
}
