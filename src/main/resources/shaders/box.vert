// A box in the world, for an occlusion test.
#include "common/frame.glsl"

// Each coordinate is a half, or minus a half.
layout(location = 0) in vec3 unitCorner;

uniform vec3 low;
uniform vec3 high;

void main() {
    gl_Position = clipFromPosition * vec4(mix(low, high, unitCorner + 0.5) - eye, 1.0);
}
