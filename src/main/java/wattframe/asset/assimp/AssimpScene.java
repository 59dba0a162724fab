package wattframe.asset.assimp;

import java.io.IOException;
import java.util.Objects;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** A scene in Assimp's memory. The file system lives as long, since the importer behind the scene points to it. */
final class AssimpScene implements AutoCloseable {
    private final AssimpFiles files;
    private final AIScene scene;
    private boolean released;

    /** Takes over the files. */
    AssimpScene(String name, AssimpFiles files) throws IOException {
        this.files = files;
        try {
            scene = parse(name, files);
        } catch (IOException e) {
            files.close();
            throw e;
        }
    }

    /** Assimp keeps one error message for the whole process, with no lock. */
    private static synchronized AIScene parse(String name, AssimpFiles files) throws IOException {
        AIScene scene = Assimp.aiImportFileEx(name, 0, files.system());
        if (scene != null) {
            return scene;
        }
        // The message is read as ASCII, because it may quote bytes of a corrupt file.
        String message = Objects.requireNonNullElse(MemoryUtil.memASCIISafe(Assimp.naiGetErrorString()), "");
        throw new IOException(
                message.startsWith("No suitable reader")
                        ? "it is damaged, or not a model in a known format"
                        : "it is damaged, cut short or of an unsupported kind: "
                                + message.replaceAll("[^!-~]+", " ").strip());
    }

    AIScene scene() {
        return scene;
    }

    /**
     * Meshes are never merged or pre-transformed, which would defeat culling and instancing and mishandle mirroring.
     */
    void triangulate() throws IOException {
        if (scene.mNumMeshes() > 0 && Assimp.aiApplyPostProcessing(scene, Assimp.aiProcess_Triangulate) == null) {
            // Assimp has released the scene itself, and leaves no message.
            released = true;
            throw new IOException("it is damaged: its faces cannot be cut into triangles");
        }
    }

    @Override
    public void close() {
        if (!released) {
            Assimp.aiReleaseImport(scene);
        }
        files.close();
    }
}
