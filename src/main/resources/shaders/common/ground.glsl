// The soft shadow on a backdrop's ground.
#include "common/frame.glsl"

uniform sampler2D groundShadow;
// The shadow's low corner as x and z in the world, one over its width, and the ground's height.
uniform vec4 ground;
// The share of the shadow's texture that the level in use fills, which is zero if there is no backdrop.
uniform float groundShadowShare;

// Where a ray from the eye meets the ground, from 0 to 1 across the shadow.
vec2 groundUv(vec3 ray) {
    return (eye.xz - ray.xz * (eye.y - ground.w) / min(ray.y, -1e-6) - ground.xy) * ground.z;
}

float groundShadowAt(vec2 uv) {
    vec2 inside = step(abs(uv - 0.5), vec2(0.49));
    float shadow = textureLod(groundShadow, clamp(uv, 0.0, 1.0) * groundShadowShare, 0.0).r;
    return shadow * inside.x * inside.y * step(ground.w, eye.y);
}
