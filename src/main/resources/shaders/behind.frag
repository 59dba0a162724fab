// Copies the opaque picture at half its size, for the surfaces that tint or blur what lies behind them.
#include "common/lit_picture.glsl"

uniform vec2 behindSize;

out vec4 outRadiance;

// One bright pixel would otherwise flicker across a whole frosted pane.
const float MAX_TRANSMITTED = 16.0;

void main() {
    vec2 centre = gl_FragCoord.xy / behindSize * viewportSize;
    vec3 sum = radianceAt(floor(max(centre - 0.5, 0.0)) + 0.5)
        + radianceAt(floor(min(centre, viewportSize - 0.5) + 0.25) + 0.5);
    outRadiance = vec4(clamp(0.5 * sum, 0.0, MAX_TRANSMITTED), 1.0);
}
