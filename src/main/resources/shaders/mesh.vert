#include "common/frame.glsl"
#include "common/math.glsl"
#include "common/pose.glsl"

layout(location = 0) in vec3 modelPosition;
layout(location = 1) in vec3 modelNormal;
layout(location = 2) in vec2 uv0;
layout(location = 3) in vec2 uv1;
layout(location = 4) in vec4 colour;
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
// Transposed: each column holds a row, so vectors multiply from the left.
layout(location = 7) in mat3x4 instanceTransform;

uniform mat4 mapFromWorld;

out vec3 position;
out vec3 normal;
out vec2 firstUv;
out vec2 secondUv;
out vec4 vertexColour;

// Unlike the inverse transpose, the cofactors exist even when an axis is scaled to nothing.
vec3 worldNormal(vec3 ownNormal, mat3x4 worldFromModel) {
    mat3 rows = mat3(worldFromModel);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return safeNormalize(ownNormal * cofactors) * (dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
    vec3 ownPosition = modelPosition;
    vec3 ownNormal = modelNormal;
#ifdef MORPHED
    morph(ownPosition, ownNormal);
#endif
#if defined(SKINNED)
    mat3x4 worldFromModel = weights.x * jointTransform(joints.x) + weights.y * jointTransform(joints.y)
        + weights.z * jointTransform(joints.z) + weights.w * jointTransform(joints.w);
#elif defined(MOVING)
    mat3x4 worldFromModel = jointTransform(0.0);
#else
    mat3x4 worldFromModel = instanceTransform;
#endif
    vec3 world = vec4(ownPosition, 1.0) * worldFromModel;
    position = world - eye;
    normal = worldNormal(ownNormal, worldFromModel);
    firstUv = uv0;
    secondUv = uv1;
    vertexColour = colour;
#ifdef FROM_LIGHT
    gl_Position = mapFromWorld * vec4(world, 1.0);
#else
    gl_Position = clipFromPosition * vec4(position, 1.0);
#endif
}
