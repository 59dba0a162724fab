package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Track;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** The centrepiece: rings of gold, bronze and steel around a mirror ball, on a stepped marble pedestal. */
final class Armillary {
    private static final float CENTRE_HEIGHT = 2.45f;
    private static final float RADIUS = 1.2f;
    private static final double AXIS_TILT_DEGREES = 32;
    private static final double ECLIPTIC_DEGREES = 23.4;
    private static final int SEGMENTS = 48;
    private static final float SECONDS_A_TURN = 20;

    private Armillary() {}

    /** The meridian and the horizon stand still, and the sphere of inner rings turns about its tilted axis. */
    static void addTo(Assembly hall, Matrix4fc place) {
        Matrix4f centre = at(0, CENTRE_HEIGHT, 0).rotateY(degrees(25));
        Matrix4f axis = new Matrix4f().rotationZ(degrees(AXIS_TILT_DEGREES));
        hall.add(pedestal().add(frame(axis), centre).merged(), place)
                .addMoving(
                        innerRings().merged(),
                        new Assembly.Mover(
                                new Matrix4f(place).mul(centre).mul(axis), Channel.Property.ROTATION, turn()));
    }

    private static Track turn() {
        float[] times = new float[5];
        float[] quaternions = new float[4 * times.length];
        for (int quarter = 0; quarter < times.length; quarter++) {
            times[quarter] = SECONDS_A_TURN * quarter / 4;
            quaternions[4 * quarter + 1] = (float) Math.sin(quarter * Math.PI / 4);
            quaternions[4 * quarter + 3] = (float) Math.cos(quarter * Math.PI / 4);
        }
        return new Track(times, quaternions, Track.Interpolation.LINEAR);
    }

    private static Assembly pedestal() {
        Profile steps =
                Profile.from(1.45, 0).to(1.45, 0.14).to(1.1, 0.14).to(1.1, 0.28).to(0, 0.28);
        Profile drum = Profile.from(0.72, 0.28)
                .to(0.72, 0.38)
                .curve(0.56, 0.4, 0.56, 0.52, 3)
                .to(0.56, 0.74)
                .to(0.66, 0.76)
                .to(0.66, 0.85)
                .to(0, 0.85);
        Profile stem = Profile.from(0.48, 0.85)
                .to(0.48, 0.89)
                .curve(0.06, 0.92, 0.1, 1.06, 4)
                .curve(0.22, 1.13, 0.06, 1.26, 4);
        return new Assembly()
                .add(
                        Surfaces.mapped(
                                Sweep.lathe(steps, SEGMENTS), p -> new Vector2f(p.x + p.y, p.z + p.y).mul(0.4f)),
                        Palette.GREEN_MARBLE)
                .add(Sweep.lathe(drum, 32), Palette.TRIM)
                .add(Sweep.lathe(stem, 24), Palette.BRONZE);
    }

    private static Assembly frame(Matrix4fc axis) {
        return new Assembly()
                .add(band(RADIUS, 0.11, 0.05), Palette.GOLD, new Matrix4f().rotationX(degrees(90)))
                .add(band(RADIUS + 0.12, 0.13, 0.05), Palette.BRONZE)
                .add(Shapes.cylinder(0.02f, 2.7f * RADIUS, 8), Palette.STEEL, axis)
                .add(
                        Sweep.lathe(Profile.from(0, 0).to(0.07, 0).to(0, 0.26), 12),
                        Palette.GOLD,
                        new Matrix4f(axis).translate(0, 1.35f * RADIUS, 0))
                .add(Shapes.sphere(0.4f, 40), Palette.STEEL);
    }

    /** Their axis is Y. */
    private static Assembly innerRings() {
        float inner = 0.86f * RADIUS;
        Assembly rings = new Assembly()
                .add(band(inner, 0.03, 0.09), Palette.GOLD)
                .add(
                        band(inner + 0.035, 0.025, 0.22),
                        Palette.GOLD,
                        new Matrix4f().rotationX(degrees(ECLIPTIC_DEGREES)));
        for (int side = -1; side <= 1; side += 2) {
            float tropic = degrees(side * 40);
            rings.add(
                            band(inner, 0.03, 0.07),
                            Palette.STEEL,
                            new Matrix4f().rotationY(degrees(side * 45)).rotateX(degrees(90)))
                    .add(band(inner * Math.cos(tropic), 0.03, 0.06), Palette.GOLD, at(0, inner * Math.sin(tropic), 0));
        }
        return rings;
    }

    /** A hoop whose outer face is slightly domed, so that it catches a highlight from most directions. */
    private static Mesh band(double radius, double thickness, double height) {
        double top = height / 2;
        Profile section = Profile.from(radius - thickness, -top)
                .to(radius, -top)
                .curve(radius + 0.2 * height, 0, radius, top, 2)
                .to(radius - thickness, top)
                .to(radius - thickness, -top);
        return Sweep.lathe(section, SEGMENTS);
    }
}
