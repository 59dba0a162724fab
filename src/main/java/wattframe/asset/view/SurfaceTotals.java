package wattframe.asset.view;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;

/**
 * Sums over all of a scene's triangles.
 *
 * @param meanNormal the mean by area, whose length is 1 for a flat sheet and 0 for a closed surface
 * @param signedVolume positive if faces point outward, as an object's do, and negative for a room's
 * @param areaAtMin for each axis, the area that lies flat in the bounds' lower face
 * @param areaAtMax for each axis, the area that lies flat in the bounds' upper face
 */
record SurfaceTotals(Vector3dc meanNormal, double signedVolume, Vector3dc areaAtMin, Vector3dc areaAtMax) {
    /** A triangle lies in a face of the bounds if it is within this share of their extent. */
    private static final float FLUSH = 0.002f;

    static SurfaceTotals of(List<Instance> instances, Bounds bounds) {
        Vector3f centre = bounds.centre();
        Vector3f slack = bounds.max().sub(bounds.min(), new Vector3f()).mul(FLUSH);
        Vector3f low = bounds.min().add(slack, new Vector3f());
        Vector3f high = bounds.max().sub(slack, new Vector3f());
        Vector3d normals = new Vector3d();
        Vector3d atMin = new Vector3d();
        Vector3d atMax = new Vector3d();
        Vector3d vector = new Vector3d();
        Vector3f offset = new Vector3f();
        double totalArea = 0;
        double volume = 0;
        for (Instance instance : instances) {
            double half = instance.isMirrored() ? -0.5 : 0.5;
            for (int i = 0; i < instance.mesh().triangleCount(); i++) {
                Triangle triangle = Triangle.of(instance, i);
                double area = vector.set(triangle.areaVector()).mul(half).length();
                totalArea += area;
                normals.add(vector);
                triangle.a().sub(centre, offset);
                volume += vector.dot(offset.x, offset.y, offset.z) / 3;
                int axis = vector.maxComponent();
                float a = triangle.a().get(axis);
                float b = triangle.b().get(axis);
                float c = triangle.c().get(axis);
                if (a <= low.get(axis) && b <= low.get(axis) && c <= low.get(axis)) {
                    atMin.setComponent(axis, atMin.get(axis) + area);
                } else if (a >= high.get(axis) && b >= high.get(axis) && c >= high.get(axis)) {
                    atMax.setComponent(axis, atMax.get(axis) + area);
                }
            }
        }
        return new SurfaceTotals(totalArea > 0 ? normals.div(totalArea) : normals, volume, atMin, atMax);
    }
}
