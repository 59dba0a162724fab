// Draws rings that drift with time, as a sum of so many terms at so many places in each pixel.

uniform float time;
uniform int terms;
uniform int samples;

out vec4 outDisplay;

void main() {
    float sum = 0.0;
    for (int place = 0; place < samples; place++) {
        float radius = 0.2 * length(gl_FragCoord.xy + fract(float(place) * vec2(0.755, 0.570))) + time;
        for (int term = 1; term <= terms; term++) {
            sum += sin(float(term) * radius) / float(term);
        }
    }
    outDisplay = vec4(0.5 + 0.2 * sum / float(samples));
}
