// A splat's view-dependent colour, from the first BANDS bands, in the basis of INRIA's rasteriser.

uniform sampler2D harmonics;
uniform int storedCoefficients;
// A fraction fades the band above it.
uniform float bands;

vec3 coefficient(ivec2 splat, int index) {
    return texelFetch(harmonics, ivec2(splat.x * storedCoefficients + index, splat.y), 0).rgb;
}

// The direction is a unit one, from the eye to the splat.
vec3 harmonicColour(ivec2 splat, vec3 direction) {
    float x = direction.x, y = direction.y, z = direction.z;
    float xx = x * x, yy = y * y, zz = z * z;
    vec3 sum = vec3(0.0);
#if BANDS >= 1
    sum += min(bands, 1.0) * 0.48860251
        * (-y * coefficient(splat, 0) + z * coefficient(splat, 1) - x * coefficient(splat, 2));
#endif
#if BANDS >= 2
    sum += min(bands - 1.0, 1.0)
        * (1.09254843 * (x * y * coefficient(splat, 3) - y * z * coefficient(splat, 4) - x * z * coefficient(splat, 6))
            + 0.31539157 * (2.0 * zz - xx - yy) * coefficient(splat, 5)
            + 0.54627422 * (xx - yy) * coefficient(splat, 7));
#endif
#if BANDS >= 3
    sum += (bands - 2.0)
        * (-0.59004359 * (y * (3.0 * xx - yy) * coefficient(splat, 8) + x * (xx - 3.0 * yy) * coefficient(splat, 14))
            + 2.89061144 * x * y * z * coefficient(splat, 9)
            - 0.45704580 * (4.0 * zz - xx - yy) * (y * coefficient(splat, 10) + x * coefficient(splat, 12))
            + 0.37317633 * z * (2.0 * zz - 3.0 * xx - 3.0 * yy) * coefficient(splat, 11)
            + 1.44530572 * z * (xx - yy) * coefficient(splat, 13));
#endif
    return HARMONIC_RANGE * sum;
}
