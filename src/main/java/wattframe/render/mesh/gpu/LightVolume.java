package wattframe.render.mesh.gpu;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Light;

/** A light, and the smallest ball around all that it reaches. */
public record LightVolume(Light light, Vector3fc centre, float radius) {
    public static final int FLOATS = 12;
    // This keeps a spot whose two angles are equal from dividing by zero.
    private static final float MIN_PENUMBRA = 1e-3f;

    static LightVolume around(Light light) {
        float cos = light.cosOuter();
        if (cos <= 0) {
            return new LightVolume(light, light.position(), light.range());
        }
        // A narrow cone's ball passes through its tip; a wide cone's is centred on its rim.
        boolean narrow = cos > Math.sqrt(0.5);
        float offset = narrow ? light.range() / (2 * cos) : light.range() * cos;
        float radius = narrow ? offset : light.range() * (float) Math.sqrt(1 - cos * cos);
        return new LightVolume(light, light.position().fma(offset, light.direction(), new Vector3f()), radius);
    }

    /** The three vectors that {@code common/punctual.glsl} takes. */
    public void pack(Vector3fc eye, float exposure, float[] into, int start) {
        float coneScale = 1 / Math.max(MIN_PENUMBRA, light.cosInner() - light.cosOuter());
        for (int axis = 0; axis < 3; axis++) {
            into[start + axis] = light.position().get(axis) - eye.get(axis);
            into[start + 4 + axis] = light.direction().get(axis);
            into[start + 8 + axis] = light.intensity().get(axis) * exposure;
        }
        into[start + 3] = 1 / (light.range() * light.range());
        into[start + 7] = coneScale;
        into[start + 11] = -light.cosOuter() * coneScale;
    }
}
