// Ambient light as spherical harmonics, already convolved with the cosine and divided by pi (Ramamoorthi and Hanrahan
// 2001): what a white Lambertian surface would show.
#include "common/frame.glsl"
#include "common/surface.glsl"

vec3 ambientAlong(vec3 N) {
    vec3 sum = ambientSH[0].rgb + ambientSH[1].rgb * N.x + ambientSH[2].rgb * N.y + ambientSH[3].rgb * N.z
        + ambientSH[4].rgb * (N.x * N.y) + ambientSH[5].rgb * (N.y * N.z) + ambientSH[6].rgb * (N.z * N.x)
        + ambientSH[7].rgb * (3.0 * N.z * N.z - 1.0) + ambientSH[8].rgb * (N.x * N.x - N.y * N.y);
    return max(sum, 0.0);
}

// The colours of a ProbeGrid, and then as many layers of its directions.
uniform sampler3D probeVolume;
// Its low corner in the world, and its cells in a unit.
uniform vec4 probeGrid;
// One over the luminance of the probe where the environment was captured.
uniform float perCapturedLuminance;

struct Ambient {
    vec3 diffuse;
    // Multiplies the captured environment, so that a dark corner does not mirror the bright middle of the room.
    float reflectionScale;
};

Ambient ambientAt(Surface s) {
#ifdef PROBES
    vec3 counts = vec3(textureSize(probeVolume, 0));
    // A cell off the surface, no probe behind it has any weight.
    vec3 cell = (s.position + eye - probeGrid.xyz) * probeGrid.w + s.N;
    vec3 at = vec3(cell.xy, clamp(cell.z, 0.5, 0.5 * counts.z - 0.5)) / counts;
    vec3 colour = textureLod(probeVolume, at, 0.0).rgb;
    vec3 direction = textureLod(probeVolume, at + vec3(0.0, 0.0, 0.5), 0.0).xyz;
    return Ambient(colour * max(1.0 + dot(direction, s.N), MIN_PROBE_SHARE),
        min(luminance(colour) * perCapturedLuminance, 1.0));
#else
    return Ambient(ambientAlong(s.N), 1.0);
#endif
}

// The environment blurred by the GGX lobe; the mip level follows the square root of roughness.
uniform samplerCube prefilteredMap;

// At a rounding of one it reads a single mipmap, where it would blend two.
vec3 prefilteredRadiance(Surface s, float rounding) {
    // A rough lobe leans from the mirror direction toward the normal.
    vec3 R = mix(reflect(-s.V, s.N), s.N, s.roughness * s.roughness * s.roughness);
    float lod = sqrt(s.roughness) * float(PREFILTERED_LEVELS - 1);
    return textureLod(prefilteredMap, R, mix(lod, round(lod), rounding)).rgb;
}
