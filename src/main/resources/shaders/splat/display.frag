// Stretches the blended splats to the output's size, over black or a PANORAMA.
#include "common/tone_curve.glsl"
#include "splat/camera.glsl"

uniform sampler2D blended;
uniform sampler2D panorama;
uniform vec2 pictureSize;
uniform vec2 outputSize;
uniform float splatGain;
uniform float panoramaGain;

out vec4 outDisplay;

void main() {
    vec2 uv = gl_FragCoord.xy / outputSize;
    // Texels beyond the picture are empty, and must not darken its edge.
    vec4 splats = textureLod(blended, min(uv * pictureSize, pictureSize - 0.5) / outputSize, 0.0);
    outDisplay = vec4(splatGain * splats.rgb, 1.0);
#ifdef PANORAMA
    vec2 slope = (2.0 * uv - 1.0) * vec2(right.w, up.w);
    vec3 ray = normalize(forward + slope.x * right.xyz + slope.y * up.xyz);
    vec2 place = vec2(0.5 + atan(ray.z, ray.x) / (2.0 * PI), acos(clamp(ray.y, -1.0, 1.0)) / PI);
    outDisplay.rgb += (1.0 - splats.a) * displayed(panoramaGain * textureLod(panorama, place, 0.0).rgb);
#endif
}
