// Ambient light as spherical harmonics, already convolved with the cosine and divided by pi (Ramamoorthi and Hanrahan
// 2001): what a white Lambertian surface would show.
#include "common/frame.glsl"
#include "common/surface.glsl"

vec3 ambientAlong(vec3 N) {
    vec3 products = N * N.yzx;
    vec3 squares = N * N;
    float difference = squares.x - squares.y;
    float seven = 7.0 * squares.z;
    vec3 sum = ambientSH[0].rgb + ambientSH[1].rgb * N.x + ambientSH[2].rgb * N.y + ambientSH[3].rgb * N.z
        + ambientSH[4].rgb * products.x + ambientSH[5].rgb * products.y + ambientSH[6].rgb * products.z
        + ambientSH[7].rgb * (3.0 * squares.z - 1.0) + ambientSH[8].rgb * difference
        + ambientSH[9].rgb * (products.x * difference)
        + ambientSH[10].rgb * (products.y * (3.0 * squares.x - squares.y))
        + ambientSH[11].rgb * (products.x * (seven - 1.0)) + ambientSH[12].rgb * (products.y * (seven - 3.0))
        + ambientSH[13].rgb * (squares.z * (5.0 * seven - 30.0) + 3.0)
        + ambientSH[14].rgb * (products.z * (seven - 3.0))
        + ambientSH[15].rgb * (difference * (seven - 1.0))
        + ambientSH[16].rgb * (products.z * (squares.x - 3.0 * squares.y))
        + ambientSH[17].rgb * (difference * difference - 4.0 * squares.x * squares.y);
    return max(sum, 0.0);
}

// The six sides of a ProbeGrid, one after another along z.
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
    vec3 at = vec3(cell.xy, clamp(cell.z, 0.5, counts.z / 6.0 - 0.5)) / counts;
    vec3 sides = at.z + (vec3(0.0, 2.0, 4.0) + step(0.0, s.N)) / 6.0;
    vec3 diffuse = square(s.N.x) * textureLod(probeVolume, vec3(at.xy, sides.x), 0.0).rgb
        + square(s.N.y) * textureLod(probeVolume, vec3(at.xy, sides.y), 0.0).rgb
        + square(s.N.z) * textureLod(probeVolume, vec3(at.xy, sides.z), 0.0).rgb;
    return Ambient(diffuse, min(luminance(diffuse) * perCapturedLuminance, 1.0));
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
