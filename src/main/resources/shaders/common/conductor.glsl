#include "common/brdf.glsl"
#include "common/punctual.glsl"
#include "common/shadow.glsl"

// The highlights of the sun and the lights on a metal, before multiple scattering.
vec3 conductorDirect(Surface s, float sun) {
    vec3 radiance = specularLobe(s, s.baseColour, towardSun) * sunIrradiance * sun;
#ifdef PUNCTUAL_LIGHTS
    int node = firstLightNode(s.position);
    do {
        Incident light = nextLight(node, s.position);
        radiance += light.irradiance * specularLobe(s, s.baseColour, light.L);
    } while (node != 0);
#endif
    return radiance;
}
