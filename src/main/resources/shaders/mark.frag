// Discards the lattice's cells that a lighting pass would add nothing to, so that the stencil marks the rest.
#include "common/gbuffer.glsl"
#include "common/lattice.glsl"

void main() {
    vec2 pixel = litPixel(gl_FragCoord.xy);
    vec4 normal = texelAt(normalBuffer, pixel);
#if defined(DIELECTRIC)
    bool wanted = texelAt(colourBuffer, pixel).a < 1.0;
#elif defined(METAL)
    bool wanted = texelAt(colourBuffer, pixel).a >= MIN_METALLIC;
#elif defined(COATING)
    bool wanted = unpackOcclusion(normal.w).y == COATED;
#else
    bool wanted = normal.z < MAX_TRACED_ROUGHNESS;
#endif
    if (!wanted || !takesLight(normal)) {
        discard;
    }
}
