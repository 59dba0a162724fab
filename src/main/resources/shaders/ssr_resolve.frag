// Filters the traced reflections, and swaps them in for the environment's mirror image. The result is added.
#include "common/brdf.glsl"
#include "common/gbuffer.glsl"
#include "common/gloss.glsl"
#include "common/lattice.glsl"
#include "common/zone.glsl"

uniform sampler2D reflectionBuffer;
uniform sampler2D mirroredBuffer;
uniform float reflectionWeight;

out vec4 outRadiance;

const float NARROWEST = 0.55;
const float SPARKLE_LUMINANCE = 0.45;

vec4 sum = vec4(0.0);
float weights = 0.0;

void gather(vec2 offset, float weight) {
    vec4 tap = texelAt(reflectionBuffer, clamp(gl_FragCoord.xy + offset, vec2(0.5), latticeSize - 0.5));
    // The brighter a tap, the less it counts (Karis 2013), so a ray that met a wire or a highlight does not sparkle.
    // A ray that found nothing leaves the environment, which is taken to be of middling brightness.
    weight *= step(0.5, tap.a) / (SPARKLE_LUMINANCE * (3.0 - tap.a) + luminance(tap.rgb));
    sum += weight * vec4(tap.rgb, tap.a - 1.0);
    weights += weight;
}

void main() {
    vec2 pixel = litPixel(gl_FragCoord.xy);
    Surface s = surfaceAt(pixel);
    // Wider on rougher surfaces. No two taps share a row or a column, so straight edges blur in nine steps.
    float unit = (NARROWEST + 0.006 * s.roughness * viewportSize.y) / latticeStride;
    // Closer taps would fall into one cell, and leave a dotted pattern. The centre counts for more instead.
    gather(vec2(0.0), 1.5 * square(max(1.0, NARROWEST / unit)));
    unit = max(unit, NARROWEST);
    gather(unit * vec2(1.0, 2.0), 1.0);
    gather(unit * vec2(-1.0, -2.0), 1.0);
    gather(unit * vec2(2.0, -1.0), 1.0);
    gather(unit * vec2(-2.0, 1.0), 1.0);
    gather(unit * vec2(3.0, 4.0), 0.6);
    gather(unit * vec2(-3.0, -4.0), 0.6);
    gather(unit * vec2(4.0, -3.0), 0.6);
    gather(unit * vec2(-4.0, 3.0), 0.6);
    vec4 reflection = sum / max(weights, 1e-6);

    vec2 terms = albedoTerms(s);
    vec3 reflectance = mix(specularAlbedo(s.f0, s.f90, terms), specularAlbedo(s.baseColour, 1.0, terms), s.metallic);
    vec3 replaced = reflection.a * texelAt(mirroredBuffer, gl_FragCoord.xy).rgb;
    vec3 change = reflectionWeight * tracedShare(s) * (reflectance * reflection.rgb - replaced);
    outRadiance = vec4(change, 0.0) * zoneShare(pixel);
}
