// The mask of a ring, which fades into its neighbours.
#include "common/frame.glsl"
#include "foveated/gaze.glsl"

// These are where the inner border starts and ends, and then the outer.
uniform vec4 borderCosines;

// Returns how far this pixel is through each border.
vec2 crossed() {
    return 1.0 - smoothstep(borderCosines.yw, borderCosines.xz, vec2(cosEccentricity(gl_FragCoord.xy / viewportSize)));
}

float zoneShare() {
    vec2 borders = crossed();
    return borders.x - borders.y;
}

vec4 overLastZone(vec4 display) {
    return vec4(display.rgb, 1.0) * (1.0 - crossed().y);
}
