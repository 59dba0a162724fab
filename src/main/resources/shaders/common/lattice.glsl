// The lighting passes run on a lattice, whose cells are one pixel or 2x2. Only a cell's first pixel is lit. The cells
// are packed side by side, because a GPU shades in blocks and would save nothing by skipping every other pixel.
#include "common/frame.glsl"

vec2 litPixel(vec2 cell) {
    return floor(cell) * latticeStride + 0.5;
}

vec2 cellOf(vec2 pixel) {
    return floor(pixel / latticeStride) + 0.5;
}
