// Depth alone. A cut-out's holes let the light through.
#ifdef CUT_OUT
#include "common/material.glsl"
#endif

void main() {
#ifdef CUT_OUT
    if (materialColour().a < alphaCutoff) {
        discard;
    }
#endif
}
