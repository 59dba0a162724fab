// One corner of the shape around a projected splat, as far out as its alpha stays above the cut-off.

uniform sampler2D ellipses;
uniform sampler2D widths;
uniform sampler2D colours;
uniform vec2 pictureSize;
uniform float cutoff;

// This is in units in which alpha halves at a squared length of one.
noperspective out vec2 offset;
flat out vec4 colour;

const float DEVIATIONS_PER_UNIT = 1.17741002;
// Pixels are shaded in blocks, twice along a quad's diagonal. Below this half width, one triangle shades fewer.
const float TRIANGLE_PIXELS = 10.0;
// The shape's sides cut this far inside the ellipse. That loses little but the faintest alpha, and saves a tenth.
const float TRIM = 0.85;

vec2 quadCorner(int corner) {
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}

// The fourth corner repeats the second, which leaves the quad's other triangle with no area.
vec2 triangleCorner(int corner) {
    return corner == 0 ? vec2(2.0, 0.0) : vec2(-1.0, corner == 2 ? sqrt(3.0) : -sqrt(3.0));
}

void main() {
    int quad = gl_VertexID >> 2;
    ivec2 texel = ivec2(quad % PER_ROW, quad / PER_ROW);
    vec4 ellipse = texelFetch(ellipses, texel, 0);
    colour = texelFetch(colours, texel, 0);
    vec2 longer = DEVIATIONS_PER_UNIT * ellipse.zw;
    vec2 shorter = texelFetch(widths, texel, 0).r * vec2(-longer.y, longer.x);

    float reach = TRIM * sqrt(log2(max(colour.a / cutoff, 1.0)));
    int corner = gl_VertexID & 3;
    offset = reach * (reach * length(shorter) < TRIANGLE_PIXELS ? triangleCorner(corner) : quadCorner(corner));
    gl_Position = vec4(ellipse.xy + 2.0 * (offset.x * longer + offset.y * shorter) / pictureSize, 0.0, 1.0);
}
