const float PI = 3.14159265359;
// Below the largest half float, with room for several passes to add up.
const float MAX_RADIANCE = 8192.0;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

float pow5(float x) {
    return square(square(x)) * x;
}

float maxOf(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

// Rec. 709.
float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// A zero vector stays zero, where normalize would give NaN and poison the measured error.
vec3 safeNormalize(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-30));
}
