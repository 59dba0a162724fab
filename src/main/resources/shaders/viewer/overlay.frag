// The layer is premultiplied, and as large as the window.
uniform sampler2D layer;

out vec4 outDisplay;

void main() {
    outDisplay = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
}
