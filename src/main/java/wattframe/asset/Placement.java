package wattframe.asset;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import wattframe.scene.Bounds;
import wattframe.scene.Light;
import wattframe.scene.Sun;

/** Takes things from a model's own coordinates into the world: Y up, scaled, and near the origin. */
record Placement(Matrix4dc modelToWorld, double scale) {
    // In diagonals of the model. Beyond this, the distance costs floats two of their seven digits.
    private static final double FAR_FROM_ORIGIN = 100;

    static Placement of(Model model, double scale, UpAxis up) {
        Bounds bounds = model.parts().stream()
                .map(part -> part.mesh().bounds().transformed(new Matrix4f(part.meshToModel())))
                .reduce(Bounds::union)
                .orElseThrow();
        return of(new Vector3d(bounds.centre()), bounds.diagonal(), scale, up);
    }

    static Placement of(Vector3dc centre, double diagonal, double scale, UpAxis up) {
        Matrix4d modelToWorld = new Matrix4d().scale(scale);
        // The turns about X are written out, because cos(π/2) and sin(π) are not quite zero.
        if (up == UpAxis.Z) {
            modelToWorld.mul3x3(1, 0, 0, 0, 0, -1, 0, 1, 0);
        } else if (up == UpAxis.NEGATIVE_Y) {
            modelToWorld.mul3x3(1, 0, 0, 0, -1, 0, 0, 0, -1);
        }
        if (centre.length() > FAR_FROM_ORIGIN * diagonal) {
            modelToWorld.translate(centre.negate(new Vector3d()));
        }
        return new Placement(modelToWorld, scale);
    }

    Matrix4f transform(Model.Part part) {
        return new Matrix4f(modelToWorld.mul(part.meshToModel(), new Matrix4d()));
    }

    Vector3f position(Vector3dc position) {
        return new Vector3f(modelToWorld.transformPosition(position, new Vector3d()));
    }

    Sun sun(Sun sun) {
        return new Sun(
                direction(new Vector3d(sun.towardSun())), sun.irradiance(), (float) (sun.shadowDistance() * scale));
    }

    /** Intensity grows with the square of the scale, so that every surface receives the light that it did before. */
    Light light(Lamp lamp) {
        Vector3f position = position(lamp.position());
        Vector3f intensity = lamp.intensity().mul((float) (scale * scale), new Vector3f());
        float range = (float) (lamp.reach() * scale);
        Lamp.Cone cone = lamp.cone();
        Light light = cone == null
                ? Light.point(position, intensity, range)
                : Light.spot(
                        position,
                        direction(cone.direction()),
                        intensity,
                        range,
                        cone.innerDegrees(),
                        cone.outerDegrees());
        return lamp.castsShadow() ? light : light.withoutShadow();
    }

    Vector3f direction(Vector3dc direction) {
        return new Vector3f(
                modelToWorld.transformDirection(direction, new Vector3d()).normalize());
    }
}
