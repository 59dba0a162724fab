// The lamps' shadows. Each has the six faces of a cube as a block of three by two tiles: see LampAtlas.java.
#include "common/frame.glsl"
#include "common/surface.glsl"

uniform sampler2DShadow lampShadowMap;
// Where the tiles of the level in use start in the map, and one tile's size, in texture coordinates.
uniform vec4 lampTiles;
// The width of one of their texels, at a distance of one.
uniform float lampTexelAngle;

// The block is its first column and row, and its near plane. A lamp with no shadow has a near plane of zero.
float lampVisibility(Surface s, vec3 toLamp, vec3 block, vec4 tiles, float texelAngle) {
    // Lifting the point off its surface prevents acne, as in the sun's map.
    float lift = 1.6 * texelAngle * length(toLamp) + 1.5 * s.coarseness * detailAngle * length(s.position);
    vec3 away = s.N * lift - toLamp;
    vec3 size = abs(away);
    float depth = maxOf(size);
    vec4 onFace = size.x == depth ? vec4(away.yzx, 0.0) : size.y == depth ? vec4(away.zxy, 1.0) : vec4(away, 2.0);
    float row = step(0.0, onFace.z);
    vec2 inTile = 0.5 + 0.5 * LAMP_FACE_SHARE / depth * vec2(onFace.x * (1.0 - 2.0 * row), onFace.y);
    vec2 uv = tiles.xy + (block.xy + vec2(onFace.w, row) + inTile) * tiles.zw;
    return max(textureLod(lampShadowMap, vec3(uv, 1.0 - block.z / depth), 0.0), float(block.z == 0.0));
}
