package wattframe.generator.footbridge;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.asset.splat.PrincipalAxes;
import wattframe.scene.Material;

/** The surface of one material within one cell of a grid, as moments that are weighted by area. */
final class Patch {
    /** Gaussians with the deviation of their cells would leave gaps, so those that fill one are widened by this. */
    private static final double OVERLAP = 1.15;

    private static final double THINNEST_IN_CELLS = 0.04;

    final Material material;
    final float cell;

    private final Vector3d positions = new Vector3d();
    private final Matrix3d products = new Matrix3d().zero();
    private final Vector3f normals = new Vector3f();
    private final Vector3f albedos = new Vector3f();
    private double area;

    Patch(Material material, float cell) {
        this.material = material;
        this.cell = cell;
    }

    void add(Vector3fc position, Vector3fc normal, Vector3fc albedo, float weight) {
        Vector3d point = new Vector3d(position);
        Vector3d weighted = point.mul(weight, new Vector3d());
        positions.add(weighted);
        products.add(new Matrix3d(weighted, weighted, weighted).scale(point));
        normals.fma(weight, normal);
        albedos.fma(weight, albedo);
        area += weight;
    }

    /** Returns how much of a cell's face it would cover. */
    double fill() {
        return area / (cell * cell);
    }

    Vector3f centre() {
        return new Vector3f(positions.div(area, new Vector3d()));
    }

    /** Returns the mean, which is short where the surface curves, as round a rod. */
    Vector3f normal() {
        return normals.div((float) area, new Vector3f());
    }

    Vector3f albedo() {
        return albedos.div((float) area, new Vector3f());
    }

    Gaussian gaussian() {
        Vector3d mean = positions.div(area, new Vector3d());
        double least = THINNEST_IN_CELLS * cell;
        Matrix3d covariance = new Matrix3d(products)
                .scale(1 / area)
                .sub(new Matrix3d(mean, mean, mean).scale(mean))
                .add(new Matrix3d().scaling(least * least));
        PrincipalAxes axes = PrincipalAxes.of(covariance);
        Vector3d widths = new Vector3d();
        Vector3d deviations = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            double deviation = Math.sqrt(axes.lengths().get(axis));
            widths.setComponent(axis, Math.sqrt(12) * deviation);
            deviations.setComponent(axis, deviation * (1 + OVERLAP * Math.min(1, widths.get(axis) / cell)));
        }
        double outline = widths.x * widths.y * widths.z / widths.get(widths.minComponent());
        return new Gaussian(centre(), axes.rotation(), deviations, (float) Math.min(1, 1.3 * area / outline));
    }
}
