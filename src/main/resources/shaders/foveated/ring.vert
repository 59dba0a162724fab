// The space between two cones about the gaze. Clipping cuts off what points away from the screen.
#include "foveated/gaze.glsl"

// A direction around the axis, and 0 on the inner cone or 1 on the outer.
layout(location = 0) in vec3 corner;

uniform vec2 ringRadians;

void main() {
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), gazeAxis.xyz));
    vec3 up = cross(gazeAxis.xyz, right);
    float angle = mix(ringRadians.x, ringRadians.y, corner.z);
    vec3 direction = cos(angle) * gazeAxis.xyz + sin(angle) * (corner.x * right + corner.y * up);
    gl_Position = vec4(direction.xy / tanHalfView, 0.0, direction.z);
}
