// The light of the picture so far.
#include "common/lattice.glsl"

// Alpha is how much of the opaque surface's light the sky or blended surfaces hide.
uniform sampler2D radianceBuffer;
// While only some pixels are lit, their light is here, and the radiance buffer holds the rest.
uniform sampler2D sparseLightBuffer;

// A pixel that is not lit takes the light of its cell.
vec3 radianceAt(vec2 pixel) {
    vec4 own = texelAt(radianceBuffer, pixel);
    return own.rgb + (latticeStride - 1.0) * (1.0 - own.a) * texelAt(sparseLightBuffer, cellOf(pixel)).rgb;
}
