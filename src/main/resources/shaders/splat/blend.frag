// A splat's premultiplied colour at one pixel. Display values are blended as they are, as in training.

uniform float cutoff;

noperspective in vec2 offset;
flat in vec4 colour;

out vec4 outColour;

const float MOST_ALPHA = 0.99;

void main() {
    float alpha = min(colour.a * exp2(-dot(offset, offset)), MOST_ALPHA);
    outColour = vec4(colour.rgb, 1.0) * (alpha < cutoff ? 0.0 : alpha);
}
