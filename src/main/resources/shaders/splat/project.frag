// Finds the ellipse and the colour of one splat for each texel, in the order of drawing (Kerbl et al. 2023, section 4).
#include "splat/camera.glsl"
#include "splat/harmonics.glsl"
#include "splat/pruning.glsl"

uniform usampler2D entries;
uniform sampler2D shapes;
uniform float keptShare;
uniform float antialiased;
uniform float cutoff;
uniform vec2 pictureSize;

// This is the centre in clip space, and then one standard deviation along the longer axis, in pixels.
layout(location = 0) out vec4 outEllipse;
// This is the shorter axis as a share of the longer.
layout(location = 1) out float outWidth;
layout(location = 2) out vec4 outColour;

void main() {
    uint entry = texelFetch(entries, ivec2(gl_FragCoord.xy), 0).r;
    int rank = int(entry & ((1u << RANK_BITS) - 1u));
    ivec2 splat = ivec2(rank % PER_ROW, rank / PER_ROW);
    vec3 offset = texelFetch(shapes, ivec2(3 * splat.x, splat.y), 0).xyz - eye.xyz;
    vec3 diagonal = texelFetch(shapes, ivec2(3 * splat.x + 1, splat.y), 0).xyz;
    vec3 mixed = texelFetch(shapes, ivec2(3 * splat.x + 2, splat.y), 0).xyz;
    mat3 covariance = mat3(diagonal.x, mixed.xy, mixed.x, diagonal.y, mixed.z, mixed.yz, diagonal.z);

    float depth = max(dot(offset, forward), eye.w);
    vec2 tanHalf = vec2(right.w, up.w);
    vec2 slope = vec2(dot(offset, right.xyz), dot(offset, up.xyz)) / depth;
    // Far off the axis the projection's Jacobian grows without limit, and would smear a splat across the picture.
    vec2 limited = clamp(slope, -JACOBIAN_LIMIT * tanHalf, JACOBIAN_LIMIT * tanHalf);
    vec2 pixelsPerUnit = 0.5 * pictureSize / (tanHalf * depth);
    vec3 across = pixelsPerUnit.x * (right.xyz - limited.x * forward);
    vec3 upward = pixelsPerUnit.y * (up.xyz - limited.y * forward);
    vec3 spreadAcross = covariance * across;
    vec2 sharp = vec2(dot(across, spreadAcross), dot(upward, covariance * upward));
    float shear = dot(upward, spreadAcross);

    vec2 variance = sharp + DILATION;
    float halfDifference = 0.5 * (variance.x - variance.y);
    float radius = length(vec2(halfDifference, shear));
    float longer = 0.5 * (variance.x + variance.y) + radius;
    float shorter = max(longer - 2.0 * radius, DILATION);
    // Of the two forms of the eigenvector, this is the one that does not cancel. The small term is for a circle.
    float lead = abs(halfDifference) + radius + 1e-12;
    vec2 axis = normalize(halfDifference > 0.0 ? vec2(lead, shear) : vec2(shear, lead));

    vec4 colour = prunedColour(rank, splat, keptShare * (float(entry >> RANK_BITS) / 255.0));
    colour.a *= mix(1.0, sqrt(max(sharp.x * sharp.y - shear * shear, 0.0) / (longer * shorter)), antialiased);
    // A splat fades as it reaches the near distance, where it is largest and would otherwise pop.
    colour.a *= smoothstep(eye.w, 1.5 * eye.w, depth);
    // What is left of a splat takes over some of the alpha that a raised cut-off removes.
    colour.a += (cutoff - 1.0 / 255.0) * smoothstep(0.0, cutoff, colour.a);

    outEllipse = vec4(slope / tanHalf, axis * sqrt(longer));
    outWidth = sqrt(shorter / longer);
    outColour = vec4(max(colour.rgb + harmonicColour(splat, normalize(offset)), 0.0), colour.a);
}
