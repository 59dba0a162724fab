// The panorama, or a plain BACKDROP with a soft shadow on the ground.
#include "common/frame.glsl"

uniform samplerCube backgroundMap;
uniform sampler2D groundShadow;
// The shadow's low corner as x and z in the world, one over its width, and the ground's height.
uniform vec4 ground;
// The share of the shadow's texture that the level in use fills.
uniform float groundShadowShare;
uniform float backdropIntensity;

out vec4 outRadiance;

const float FLOOR_GREY = 0.46;
const float WALL_GREY = 0.26;

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy);
#ifdef BACKDROP
    float drop = eye.y - ground.w;
    vec2 uv = (eye.xz - ray.xz * drop / min(ray.y, -1e-6) - ground.xy) * ground.z;
    vec2 inside = step(abs(uv - 0.5), vec2(0.49));
    float shadow = textureLod(groundShadow, clamp(uv, 0.0, 1.0) * groundShadowShare, 0.0).r;
    float grey = mix(FLOOR_GREY, WALL_GREY, smoothstep(-0.7, 0.4, ray.y * inversesqrt(dot(ray, ray))));
    outRadiance = vec4(vec3(backdropIntensity * grey * (1.0 - shadow * inside.x * inside.y * step(0.0, drop))), 1.0);
#else
    outRadiance = vec4(textureLod(backgroundMap, ray, 0.0).rgb, 1.0);
#endif
}
