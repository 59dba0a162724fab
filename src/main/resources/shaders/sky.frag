// The panorama, or a plain BACKDROP with a soft shadow on the ground.
#include "common/ground.glsl"

uniform samplerCube backgroundMap;
uniform float backdropIntensity;

out vec4 outRadiance;

const float FLOOR_GREY = 0.46;
const float WALL_GREY = 0.26;

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy);
#ifdef BACKDROP
    float grey = mix(FLOOR_GREY, WALL_GREY, smoothstep(-0.7, 0.4, ray.y * inversesqrt(dot(ray, ray))));
    outRadiance = vec4(vec3(backdropIntensity * grey * (1.0 - groundShadowAt(groundUv(ray)))), 1.0);
#else
    outRadiance = vec4(textureLod(backgroundMap, ray, 0.0).rgb, 1.0);
#endif
}
