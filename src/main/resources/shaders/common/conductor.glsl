#include "common/ambient.glsl"
#include "common/brdf.glsl"
#include "common/punctual.glsl"
#include "common/shadow.glsl"

// The mean light under a metal's lobe, given that of the environment's map. The roughest lobes are close to a cosine,
// for which the ambient light is exact, while samples so wide would catch lights from behind the surface.
vec3 conductorSurroundings(Surface s, vec3 fromMap) {
    Ambient ambient = ambientAt(s);
    return mix(ambient.reflectionScale * fromMap, ambient.diffuse, smoothstep(0.8, 1.0, s.roughness));
}

// The highlights of the sun and the lights on a metal, before multiple scattering.
vec3 conductorDirect(Surface s, float sun) {
    vec3 radiance = vec3(0.0);
#ifdef SUN
    radiance = specularLobe(s, s.baseColour, 1.0, towardSun) * sunIrradiance * sun;
#endif
#ifdef PUNCTUAL_LIGHTS
    int node = firstLightNode(s.position);
    do {
        Incident light = nextLight(node, s.position);
        radiance += shadowedIrradiance(s, light) * specularLobe(s, s.baseColour, 1.0, light.L);
    } while (node != 0);
#endif
    return radiance;
}
