package wattframe.asset.lighting;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.io.Checksum;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.Sun;
import wattframe.scene.TextureMap;

/** A digest of all that a bake depends on. */
final class SceneDigest {
    private final ByteArrayOutputStream summary = new ByteArrayOutputStream();

    /** Meshes and images are shared, and each is summed once. */
    private final IdentityHashMap<Object, byte[]> sums = new IdentityHashMap<>();

    private SceneDigest() {}

    static UUID of(Scene scene) {
        SceneDigest digest = new SceneDigest();
        scene.instances().stream().filter(instance -> instance.motion() == null).forEach(digest::add);
        digest.add(scene.lighting());
        digest.add(new Vector3f(scene.camera().eye()));
        digest.add(new Vector3f(scene.camera().forward()));
        digest.add((float) scene.camera().verticalFovDegrees());
        return UUID.nameUUIDFromBytes(digest.summary.toByteArray());
    }

    private void add(Instance instance) {
        Mesh mesh = instance.mesh();
        Stream.of(mesh.positions(), mesh.uv0(), mesh.uv1(), mesh.colours()).forEach(this::addShared);
        addSum(mesh.indices(), () -> Checksum.of(mesh.indices()));
        add(instance.transform().get(new float[16]));
        Material material = instance.material();
        add(material.colour());
        add(material.emissive());
        add(material.baseColour().w(), material.alphaCutoff(), material.alpha().ordinal());
        Stream.of(instance.castsShadow(), material.isBlended(), material.doubleSided(), material.unlit())
                .forEach(flag -> summary.write(flag ? 1 : 0));
        for (Material.Slot slot : List.of(Material.Slot.BASE_COLOUR, Material.Slot.EMISSIVE)) {
            TextureMap map = material.maps().get(slot);
            if (map != null) {
                addSum(map.image(), () -> Checksum.of(map.image().rgba()));
                add(map.transform().get(new float[6]));
                add(slot.ordinal(), map.uvSet());
            }
        }
    }

    private void add(Lighting lighting) {
        Sun sun = lighting.sun();
        if (sun != null) {
            add(sun.towardSun());
            add(sun.irradiance());
        }
        for (Light light : lighting.lights()) {
            Stream.of(light.position(), light.direction(), light.intensity()).forEach(this::add);
            add(light.range(), light.cosInner(), light.cosOuter(), light.castsShadow() ? 1 : 0);
        }
        addShared(lighting.environment().radiance().rgb());
        add(lighting.environment().intensity());
    }

    private void add(Vector3fc vector) {
        add(vector.x(), vector.y(), vector.z());
    }

    private void add(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
        bytes.asFloatBuffer().put(values);
        summary.writeBytes(bytes.array());
    }

    private void addShared(float[] values) {
        addSum(values, () -> Checksum.of(values));
    }

    private void addSum(Object shared, LongSupplier checksum) {
        summary.writeBytes(sums.computeIfAbsent(
                shared,
                unseen -> ByteBuffer.allocate(Long.BYTES)
                        .putLong(checksum.getAsLong())
                        .array()));
    }
}
