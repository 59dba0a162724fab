package wattframe.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.generator.kit.GltfDocument;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.TextureMap;
import wattframe.scene.shape.Shapes;

/** A yard of spheres of about 4,000 triangles, each a mesh of its own, with a texture for every fifteen. */
record LargeScene(List<Instance> instances) {
    private static final int SEGMENTS = 65;
    private static final int OBJECTS_PER_TEXTURE = 15;
    private static final int TEXTURE_SIDE = 1024;

    static LargeScene of(int objects) {
        List<Material> materials = IntStream.range(0, objects / OBJECTS_PER_TEXTURE)
                .mapToObj(seed -> Material.named("grain" + seed)
                        .map(Material.Slot.BASE_COLOUR, TextureMap.repeating(grain(seed)))
                        .build())
                .toList();
        int columns = (int) Math.sqrt(objects);
        return new LargeScene(IntStream.range(0, objects)
                .mapToObj(i -> new Instance(
                        Shapes.sphere(0.2f + 0.25f * i / objects, SEGMENTS),
                        materials.get(i % materials.size()),
                        new Matrix4f().translation(i % columns, 0, Math.floorDiv(i, columns))))
                .toList());
    }

    Path writeGlb(Path file) {
        AtomicFile.write(file, GltfDocument.glb(instances, List.of()));
        return file;
    }

    /** The geometry alone. */
    Path writeObj(Path file) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            int first = 1;
            for (Instance instance : instances) {
                out.write("o from" + first + "\n");
                writeVertices(instance, out);
                int[] indices = instance.mesh().indices();
                for (int i = 0; i < indices.length; i++) {
                    int vertex = first + indices[i];
                    out.write((i % 3 == 0 ? "f " : "") + vertex + "/" + vertex + "/" + vertex
                            + (i % 3 == 2 ? "\n" : " "));
                }
                first += instance.mesh().vertexCount();
            }
        }
        return file;
    }

    private static void writeVertices(Instance instance, BufferedWriter out) throws IOException {
        Mesh mesh = instance.mesh();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            float[] xyz = mesh.positions();
            float[] normals = mesh.normals();
            Vector3f at =
                    instance.transform().transformPosition(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2], new Vector3f());
            out.write("v " + at.x + " " + at.y + " " + at.z + "\n");
            out.write("vn " + normals[3 * i] + " " + normals[3 * i + 1] + " " + normals[3 * i + 2] + "\n");
            out.write("vt " + mesh.uv0()[2 * i] + " " + mesh.uv0()[2 * i + 1] + "\n");
        }
    }

    private static Image grain(int seed) {
        byte[] rgba = new byte[4 * TEXTURE_SIDE * TEXTURE_SIDE];
        new Random(seed).nextBytes(rgba);
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) (i % 4 == 3 ? 255 : 128 + rgba[i] / 8);
        }
        return new Image(TEXTURE_SIDE, TEXTURE_SIDE, rgba);
    }
}
