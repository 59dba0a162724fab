package wattframe.asset.worker;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import wattframe.asset.Model;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.asset.source.Dependencies;
import wattframe.asset.source.FileFinder;
import wattframe.task.Progress;

/** A model, and the files that it was made from. */
public record Import(Model model, Dependencies dependencies) {
    static Import of(Path file, Progress progress, LongConsumer workload) throws IOException {
        FileFinder finder = new FileFinder(file);
        Model model = AssimpImporter.read(file, finder, progress, workload);
        return new Import(model, finder.dependencies());
    }
}
