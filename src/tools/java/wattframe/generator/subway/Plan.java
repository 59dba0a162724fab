package wattframe.generator.subway;

import static wattframe.generator.kit.Place.point;

import org.joml.Vector3f;

/** The dimensions that the pieces share. The line runs along Z, with the platform at y = 0 and the track at +X. */
final class Plan {
    static final double BAY = 4;
    static final int BAYS = 10;
    static final double HALF_LENGTH = BAY * BAYS / 2;
    static final double HALF_WIDTH = 5;
    static final double PLATFORM_EDGE = 1.5;
    static final double TRACK_CENTRE = 3;
    static final double TRACK_BED = -1.1;
    static final double DADO_HEIGHT = 1.2;
    static final double VAULT_SPRING = 3;
    static final double VAULT_RISE = 3;

    private Plan() {}

    /** The z of a bay's middle, counted from -Z. */
    static double bayCentre(int bay) {
        return (bay + 0.5) * BAY - HALF_LENGTH;
    }

    /** On the vault's ellipse, or {@code inset} within it: 0 degrees is beside the track, and 90 the crown. */
    static Vector3f onVault(double angle, double inset, double z) {
        double radians = Math.toRadians(angle);
        return point(
                (HALF_WIDTH - inset) * Math.cos(radians), VAULT_SPRING + (VAULT_RISE - inset) * Math.sin(radians), z);
    }
}
