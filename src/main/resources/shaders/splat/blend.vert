// One corner of the quad around a projected splat, as far out as its alpha stays above the cut-off.

uniform sampler2D ellipses;
uniform sampler2D widths;
uniform sampler2D colours;
uniform vec2 pictureSize;
uniform float cutoff;

// This is in units in which alpha halves at a squared length of one.
noperspective out vec2 offset;
flat out vec4 colour;

const float DEVIATIONS_PER_UNIT = 1.17741002;

void main() {
    int quad = gl_VertexID >> 2;
    ivec2 texel = ivec2(quad % PER_ROW, quad / PER_ROW);
    vec4 ellipse = texelFetch(ellipses, texel, 0);
    colour = texelFetch(colours, texel, 0);
    float reach = sqrt(log2(max(colour.a / cutoff, 1.0)));
    offset = reach * (vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0);
    vec2 shorter = texelFetch(widths, texel, 0).r * vec2(-ellipse.w, ellipse.z);
    vec2 pixels = DEVIATIONS_PER_UNIT * (offset.x * ellipse.zw + offset.y * shorter);
    gl_Position = vec4(ellipse.xy + 2.0 * pixels / pictureSize, 0.0, 1.0);
}
