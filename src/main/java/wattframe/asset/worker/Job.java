package wattframe.asset.worker;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.asset.texture.ExrFile;
import wattframe.task.Progress;

/** What a worker makes of its file. */
enum Job {
    MODEL,
    EXR;

    Record run(Path file, Progress progress, LongConsumer workload) throws IOException {
        return switch (this) {
            case MODEL -> {
                AssimpImporter.loadLibraryAhead();
                yield Import.of(file, progress, workload);
            }
            case EXR -> ExrFile.read(file, workload);
        };
    }
}
