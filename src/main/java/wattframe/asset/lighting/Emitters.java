package wattframe.asset.lighting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;

/** The triangles that glow evenly, from which points are drawn in proportion to their power. */
public final class Emitters {
    /** Panels light a room once they would give its walls this radiance, before any bounce. */
    private static final double LIGHTS_A_ROOM = 0.01;

    private final List<Source> sources = new ArrayList<>();
    private final double[] powerSums;

    private record Source(Vector3fc corner, Vector3fc side, Vector3fc otherSide, Vector3fc normal, Material material) {}

    /**
     * A point on an emitter.
     *
     * @param density of the draw, for each unit of solid angle
     */
    record Sample(Vector3fc position, Vector3fc radiance, float density) {}

    public Emitters(List<Instance> instances) {
        DoubleStream.Builder powers = DoubleStream.builder();
        double sum = 0;
        for (Instance instance : instances) {
            Mesh mesh = instance.mesh();
            for (int i = 0; glowsEvenly(instance.material()) && i < mesh.indices().length; i += 3) {
                Vector3f corner =
                        mesh.position(mesh.indices()[i], new Vector3f()).mulPosition(instance.transform());
                Vector3f side = mesh.position(mesh.indices()[i + 1], new Vector3f())
                        .mulPosition(instance.transform())
                        .sub(corner);
                Vector3f other = mesh.position(mesh.indices()[i + 2], new Vector3f())
                        .mulPosition(instance.transform())
                        .sub(corner);
                Vector3f normal = side.cross(other, new Vector3f());
                float twiceArea = normal.length();
                if (twiceArea > 0) {
                    sources.add(new Source(
                            corner,
                            side,
                            other,
                            normal.div(instance.isMirrored() ? -twiceArea : twiceArea),
                            instance.material()));
                    sum += twiceArea
                            / 2
                            * ProbeField.luminance(instance.material().emissive());
                    powers.add(sum);
                }
            }
        }
        powerSums = powers.build().toArray();
    }

    /** Tells whether they are a building's lighting, rather than a few screens and signs. */
    public boolean light(Bounds building) {
        Vector3f size = building.max().sub(building.min(), new Vector3f());
        return power() > LIGHTS_A_ROOM * 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
    }

    /** Returns null if there are none, or the point drawn faces away. The share, from 0 to 1, picks the triangle. */
    @Nullable
    Sample sample(Vector3fc from, double share, SplittableRandom random) {
        if (sources.isEmpty()) {
            return null;
        }
        int found = Arrays.binarySearch(powerSums, share * power());
        Source source = sources.get(Math.min(sources.size() - 1, found >= 0 ? found : -found - 1));
        float root = (float) Math.sqrt(random.nextDouble());
        float along = (float) random.nextDouble();
        Vector3f point = source.corner()
                .fma(root * along, source.side(), new Vector3f())
                .fma(root * (1 - along), source.otherSide());
        boolean faces = source.material().doubleSided()
                || source.normal().dot(from) > source.normal().dot(point);
        return faces
                ? new Sample(
                        point, source.material().emissive(), density(from, point, source.normal(), source.material()))
                : null;
    }

    /** Returns the density with which {@link #sample} would have drawn a point, which is zero if it never would. */
    float density(Vector3fc from, Vector3fc point, Vector3fc normal, Material material) {
        if (!glowsEvenly(material) || sources.isEmpty()) {
            return 0;
        }
        Vector3f away = point.sub(from, new Vector3f());
        double perSolidAngle = Math.pow(away.length(), 3) / Math.max(Float.MIN_NORMAL, Math.abs(normal.dot(away)));
        return (float) (ProbeField.luminance(material.emissive()) / power() * perSolidAngle);
    }

    private double power() {
        return sources.isEmpty() ? 0 : powerSums[powerSums.length - 1];
    }

    private static boolean glowsEvenly(Material material) {
        return material.emissive().lengthSquared() > 0
                && !material.maps().containsKey(Material.Slot.EMISSIVE)
                && !material.unlit()
                && !material.isBlended();
    }
}
