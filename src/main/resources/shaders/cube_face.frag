// Fills one face of a cube map: from a panorama, or from another cube map, blurred (PREFILTER) or not (COPY).
#include "common/importance.glsl"

uniform mat3 directionFromFace;
uniform float faceSize;
uniform sampler2D panorama;
uniform float intensity;
uniform int tapsEachWay;
uniform float roughness;

out vec4 outRadiance;

vec3 directionAt(vec2 pixel) {
    return normalize(directionFromFace * vec3(2.0 * pixel / faceSize - 1.0, 1.0));
}

vec3 panoramaAt(vec2 pixel) {
    vec3 d = directionAt(pixel);
    vec2 uv = vec2(0.5 + atan(d.z, d.x) / (2.0 * PI), acos(clamp(d.y, -1.0, 1.0)) / PI);
    return textureLod(panorama, uv, 0.0).rgb;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
#if defined(COPY)
    vec3 radiance = intensity * textureLod(radianceMap, directionAt(pixel), 0.0).rgb;
#elif defined(PREFILTER)
    vec3 N = directionAt(pixel);
    vec3 radiance = sampleLobe(N, N, 1.0, max(roughness, MIN_ROUGHNESS), 1.0 + 127.0 * roughness);
#else
    vec3 radiance = vec3(0.0);
    for (int i = 0; i < tapsEachWay * tapsEachWay; i++) {
        radiance += panoramaAt(pixel - 0.5 + (vec2(i % tapsEachWay, i / tapsEachWay) + 0.5) / tapsEachWay);
    }
    radiance *= intensity / (tapsEachWay * tapsEachWay);
#endif
    outRadiance = vec4(clamp(radiance, 0.0, MAX_RADIANCE), 1.0);
}
