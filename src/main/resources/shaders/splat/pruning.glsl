// A splat's base colour and opacity when only a share of the ranking is kept, after up to three halvings.
// GpuSplats.java has the layout.

uniform sampler2D colours;
uniform int splatCount;

int keptAfter(int halvings) {
    return (splatCount + (1 << halvings) - 1) >> halvings;
}

int rowsAfter(int halvings) {
    return (keptAfter(halvings) + PER_ROW - 1) / PER_ROW;
}

vec4 colourAfter(ivec2 splat, int halvings) {
    int firstRow = (halvings > 1 ? rowsAfter(1) : 0) + (halvings > 2 ? rowsAfter(2) : 0);
    return texelFetch(colours, splat + ivec2(halvings > 0 ? PER_ROW : 0, firstRow), 0);
}

// Colours were fitted for each halving, and go in a straight line between two.
vec4 prunedColour(int rank, ivec2 splat, float share) {
    int survived = int(rank < keptAfter(1)) + int(rank < keptAfter(2)) + int(rank < keptAfter(3));
    int better = int(share <= 0.5) + int(share <= 0.25);
    float past = 2.0 - share * float(2 << better);
    vec4 colour = mix(colourAfter(splat, min(better, survived)), colourAfter(splat, min(better + 1, survived)), past);
    float kept = share * float(splatCount);
    colour.a *= clamp(1.0 - (float(rank) - kept) / (FADE * kept), 0.0, 1.0);
    return colour;
}
