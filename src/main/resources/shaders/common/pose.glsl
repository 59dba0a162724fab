// Poses a vertex of a mesh that moves, from what ScenePose.java uploads.

// Three rows for each of the mesh's joints; then the counts of weighted morph targets and of vertices; then each such
// target's number and weight.
uniform sampler2D poseData;
uniform int firstJointTexel;
uniform int firstWeightTexel;
// For each target and vertex, the difference of position and of normal.
uniform sampler2D morphTargets;

vec4 dataAt(sampler2D data, int index) {
    return texelFetch(data, ivec2(index & (DATA_TEXELS_PER_ROW - 1), index >> findLSB(DATA_TEXELS_PER_ROW)), 0);
}

mat3x4 jointTransform(float joint) {
    int first = firstJointTexel + 3 * int(joint);
    return mat3x4(dataAt(poseData, first), dataAt(poseData, first + 1), dataAt(poseData, first + 2));
}

void morph(inout vec3 position, inout vec3 normal) {
    vec2 counts = dataAt(poseData, firstWeightTexel).xy;
    for (int i = 1; i <= int(counts.x); i++) {
        vec2 target = dataAt(poseData, firstWeightTexel + i).xy;
        int first = 2 * (int(target.x) * int(counts.y) + gl_VertexID);
        position += target.y * dataAt(morphTargets, first).xyz;
        normal += target.y * dataAt(morphTargets, first + 1).xyz;
    }
}
