// Point and spot lights. Each cell of a grid over the scene lists those that reach it: see LightGrid.java.
#include "common/frame.glsl"
#include "common/lamp_shadow.glsl"

uniform sampler3D lightCells;
uniform sampler2D lightNodes;
// The grid's low corner in the world, and its cells in a unit.
uniform vec4 lightGrid;

struct Incident {
    vec3 L;
    // Before its shadow.
    vec3 irradiance;
    vec3 toLight;
    vec3 shadowBlock;
};

// Node zero ends every list, and gives no light.
int firstLightNode(vec3 position) {
    vec3 cell = (position + eye - lightGrid.xyz) * lightGrid.w;
    return int(textureLod(lightCells, cell / textureSize(lightCells, 0), 0.0).r);
}

// Returns a node's light, with the range window and cone of KHR_lights_punctual, and moves on to the next node.
Incident nextLight(inout int node, vec3 position) {
    ivec2 first = ivec2(4 * (node & (LIGHT_NODES_PER_ROW - 1)), node >> findLSB(LIGHT_NODES_PER_ROW));
    // Position and 1 / range squared; the cone's axis times its scale, and its offset; intensity and the next node.
    vec4 place = texelFetch(lightNodes, first, 0);
    vec4 cone = texelFetch(lightNodes, first + ivec2(1, 0), 0);
    vec4 power = texelFetch(lightNodes, first + ivec2(2, 0), 0);
    node = int(power.w);

    vec3 toLight = place.xyz - eye - position;
    // A surface that touches the light would otherwise be infinitely bright.
    float distanceSquared = max(dot(toLight, toLight), 1e-6 / place.w);
    vec3 L = toLight * inversesqrt(distanceSquared);
    float window = saturate(1.0 - square(distanceSquared * place.w));
    float attenuation = square(window * saturate(cone.w - dot(L, cone.xyz))) / distanceSquared;
    return Incident(L, power.rgb * attenuation, toLight, texelFetch(lightNodes, first + ivec2(3, 0), 0).xyz);
}

vec3 shadowedIrradiance(Surface s, Incident light) {
    return light.irradiance * lampVisibility(s, light.toLight, light.shadowBlock, lampTiles, lampTexelAngle);
}
