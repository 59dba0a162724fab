package wattframe.asset.worker;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import wattframe.asset.Model;
import wattframe.asset.source.Dependencies;
import wattframe.asset.source.FileFinder;
import wattframe.asset.zip.ZipFolder;
import wattframe.io.AtomicFile;
import wattframe.io.CacheFolder;
import wattframe.scene.TextureMap;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Imports models, and keeps them for next time. Its files are a cache: any that is amiss is made again. */
public final class ImportStore {
    private static final long MOST_BYTES = 1L << 30;
    private static final long MOST_BYTES_EACH = MOST_BYTES / 4;
    private static final String SUFFIX = ".import";
    private static final int BUFFER_BYTES = 1 << 16;
    private static final ObjectInputFilter PLAIN_VALUES =
            ObjectInputFilter.Config.createFilter("wattframe.**;org.joml.*;java.lang.*;java.util.*;!*");

    private final Path folder;
    private final String build;
    private final BiFunction<Path, Progress, Import> importer;

    public ImportStore(Path folder) {
        this(folder, thisBuild(), IsolatedImport::withDependencies);
    }

    ImportStore(Path folder, String build, BiFunction<Path, Progress, Import> importer) {
        this.folder = folder;
        this.build = build;
        this.importer = importer;
    }

    /** Other code may import differently, and the heap's size decides whether textures are scaled down. */
    private static String thisBuild() {
        File jar = new File(System.getProperty("java.class.path"));
        if (!jar.isFile()) {
            // Loose classes, as in a test, change without a trace.
            return UUID.randomUUID().toString();
        }
        return jar + " " + jar.length() + " " + jar.lastModified() + " "
                + Runtime.getRuntime().maxMemory();
    }

    public Model read(Path file, Progress progress) {
        // A zip is unpacked to a new place each time.
        if (ZipFolder.around(file).isPresent()) {
            return importer.apply(file, progress).model();
        }
        Path entry = folder.resolve(
                UUID.nameUUIDFromBytes(file.toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8)) + SUFFIX);
        return find(entry, file).orElseGet(() -> {
            Import imported = importer.apply(file, progress);
            if (bytesOf(imported.model()) <= MOST_BYTES_EACH) {
                keep(entry, imported);
            }
            return imported.model();
        });
    }

    private Optional<Model> find(Path entry, Path file) {
        try (InputStream stored = Files.newInputStream(entry);
                InputStream in = new GZIPInputStream(stored, BUFFER_BYTES)) {
            ObjectInputStream objects = new ObjectInputStream(new BufferedInputStream(in, BUFFER_BYTES));
            objects.setObjectInputFilter(PLAIN_VALUES);
            if (!build.equals(objects.readObject())
                    || !new FileFinder(file).findsUnchanged((Dependencies) objects.readObject())) {
                return Optional.empty();
            }
            Model model = (Model) objects.readObject();
            // Reading to the end checks the sum.
            in.transferTo(OutputStream.nullOutputStream());
            entry.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(model);
        } catch (IOException | ClassNotFoundException | RuntimeException | OutOfMemoryError missingOrDamaged) {
            return Optional.empty();
        }
    }

    private void keep(Path entry, Import imported) {
        try {
            AtomicFile.write(entry, out -> {
                try (ObjectOutputStream objects = new RecordStreams.Output(new Uncompressed(out))) {
                    objects.writeObject(build);
                    objects.writeObject(imported.dependencies());
                    objects.writeObject(imported.model());
                }
            });
            CacheFolder.keepNewest(folder, SUFFIX, MOST_BYTES);
        } catch (BadInputException readOnlyOrFull) {
            // The next start takes as long as this one, which is not worth a warning.
        }
    }

    /** Counts the meshes and textures, which are nearly all of it. */
    private static long bytesOf(Model model) {
        long values = model.parts().stream()
                .map(Model.Part::mesh)
                .distinct()
                .mapToLong(mesh -> mesh.indices().length
                        + Stream.of(mesh.positions(), mesh.normals(), mesh.uv0(), mesh.uv1(), mesh.colours())
                                .mapToLong(attribute -> attribute.length)
                                .sum())
                .sum();
        return Float.BYTES * values
                + model.parts().stream()
                        .flatMap(part -> part.material().maps().values().stream())
                        .map(TextureMap::image)
                        .distinct()
                        .mapToLong(image -> image.rgba().length)
                        .sum();
    }

    /** Only the checksum is wanted: compressing would take longer than the import. */
    private static final class Uncompressed extends GZIPOutputStream {
        Uncompressed(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.NO_COMPRESSION);
        }
    }
}
