package wattframe.asset.assimp;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;
import wattframe.asset.Limit;
import wattframe.image.Srgb;

/** Checks and copies the arrays of one of Assimp's meshes. Faces are read by address, since there are millions. */
final class AssimpGeometry {
    static final float[] ABSENT = {};

    private static final int BYTES_PER_CORNER = 4;

    private AssimpGeometry() {}

    /** Every index must name a vertex. Assimp's own steps take that on trust. */
    static void check(List<AIMesh> meshes, LongConsumer workload) throws IOException {
        long faces = meshes.stream()
                .mapToLong(mesh -> Integer.toUnsignedLong(mesh.mNumFaces()))
                .sum();
        Limit.TRIANGLES.check(faces);
        Limit.VERTICES.check(meshes.stream()
                .mapToLong(mesh -> Integer.toUnsignedLong(mesh.mNumVertices()))
                .sum());
        workload.accept(3 * BYTES_PER_CORNER * faces);
        if (!meshes.stream().allMatch(AssimpGeometry::isSound)) {
            throw new IOException("a mesh refers to a vertex that is missing");
        }
    }

    private static boolean isSound(AIMesh mesh) {
        if (MemoryUtil.memGetAddress(mesh.address() + AIMesh.MVERTICES) == MemoryUtil.NULL) {
            return mesh.mNumVertices() == 0 && mesh.mNumFaces() == 0;
        }
        int vertices = mesh.mNumVertices();
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            long face = face(mesh, i);
            for (int corner = 0; corner < AIFace.nmNumIndices(face); corner++) {
                if (Integer.compareUnsigned(index(face, corner), vertices) >= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the indices of the faces that are triangles. */
    static int[] triangles(AIMesh mesh) {
        int[] indices = new int[3 * mesh.mNumFaces()];
        int count = 0;
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            long face = face(mesh, i);
            for (int corner = 0; corner < 3 && AIFace.nmNumIndices(face) == 3; corner++) {
                indices[count++] = index(face, corner);
            }
        }
        return count == indices.length ? indices : Arrays.copyOf(indices, count);
    }

    static float[] floats(@Nullable StructBuffer<?, ?> structs) {
        if (structs == null) {
            return ABSENT;
        }
        float[] floats = new float[structs.remaining() * (structs.sizeof() / Float.BYTES)];
        MemoryUtil.memFloatBuffer(structs.address(), floats.length).get(floats);
        return floats;
    }

    // Assimp puts v = 0 at an image's bottom row for every format, so this is the one place that flips it.
    static float[] uvs(AIMesh mesh, int set) {
        float[] uvw = floats(mesh.mTextureCoords(set));
        float[] uvs = new float[uvw.length / 3 * 2];
        for (int vertex = 0; vertex < uvw.length / 3; vertex++) {
            uvs[2 * vertex] = finiteOrZero(uvw[3 * vertex]);
            uvs[2 * vertex + 1] = finiteOrZero(1 - uvw[3 * vertex + 1]);
        }
        return uvs;
    }

    /** Returns linear colours, with an alpha of one where the file has none, since Assimp leaves that at zero. */
    static float[] colours(AIMesh mesh, boolean srgb) {
        float[] rgba = floats(mesh.mColors(0));
        boolean hasAlpha = IntStream.range(0, rgba.length / 4).anyMatch(vertex -> rgba[4 * vertex + 3] > 0);
        for (int i = 0; i < rgba.length; i++) {
            float value = Math.max(0, finiteOrZero(rgba[i]));
            if (i % 4 == 3) {
                rgba[i] = hasAlpha ? value : 1;
            } else {
                rgba[i] = srgb ? Srgb.decode(value) : value;
            }
        }
        return rgba;
    }

    private static long face(AIMesh mesh, int index) {
        return MemoryUtil.memGetAddress(mesh.address() + AIMesh.MFACES) + (long) index * AIFace.SIZEOF;
    }

    private static int index(long face, int corner) {
        return MemoryUtil.memGetInt(MemoryUtil.memGetAddress(face + AIFace.MINDICES) + (long) corner * Integer.BYTES);
    }

    private static float finiteOrZero(float value) {
        return Float.isFinite(value) ? value : 0;
    }
}
