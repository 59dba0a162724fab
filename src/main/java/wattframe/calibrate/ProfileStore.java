package wattframe.calibrate;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import wattframe.frame.SettingSpace;
import wattframe.io.AtomicFile;
import wattframe.io.Json;
import wattframe.io.StoredJson;
import wattframe.learn.PowerNet;
import wattframe.learn.WorkNet;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Profiles on disk. Each is one zip file, so a reader sees the old one or the new whatever happens to a writer. */
public final class ProfileStore {
    private static final String CARD = "profile.json";
    private static final String SAMPLES = "samples.json";

    private final Path folder;

    public ProfileStore(Path folder) {
        this.folder = folder;
    }

    public Path fileOf(Device device) {
        return folder.resolve(device.fileName());
    }

    /** Returns empty if there is no profile, or if it cannot be used, in which case the user is told why. */
    public Optional<Profile> find(Device device, Progress progress) {
        Path file = Files.exists(fileOf(device))
                ? fileOf(device)
                : underEarlierName(device).orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        String problem;
        try {
            Profile profile = read(file);
            String objection = Optional.ofNullable(
                            device.objectionTo(profile.card().device()))
                    .orElse(profile.card().fault());
            if (objection == null) {
                if (!device.shaders().equals(profile.card().device().shaders())) {
                    progress.note(
                            "The profile " + file + " is of an earlier renderer. It serves as the starting point until"
                                    + " 'wattframe calibrate' replaces it.");
                }
                return Optional.of(profile);
            }
            problem = file + " " + objection;
        } catch (BadInputException e) {
            problem = e.getMessage();
        }
        progress.note("warning: the profile " + problem);
        return Optional.empty();
    }

    /** Release 1 named a profile by the kernel's version and the power limit too. The newest of those serves. */
    private Optional<Path> underEarlierName(Device device) {
        return Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.endsWith(".zip")))
                .flatMap(Stream::of)
                .filter(file -> isOf(file, device))
                .max(Comparator.comparingLong(File::lastModified))
                .map(File::toPath);
    }

    private static boolean isOf(File file, Device device) {
        try (ZipFile zip = new ZipFile(file)) {
            return card(zip).device().fileName().equals(device.fileName());
        } catch (IOException | BadInputException ofNoKnownDevice) {
            return false;
        }
    }

    private static Profile.Card card(ZipFile zip) throws IOException {
        return StoredJson.parse(zip.getName() + ", " + CARD, entry(zip, CARD), Profile.Card.class, Profile.Card.FORMAT);
    }

    static Profile read(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Profile.Card card = card(zip);
            if (!Probe.isPlausible(card.probe())) {
                throw new ZipException("the probe's times must be above zero");
            }
            Profile profile = new Profile(card, entry(zip, Models.POWER_FILE), entry(zip, Models.WORK_FILE));
            SettingSpace space = card.space().toSpace();
            new PowerNet(space, profile.powerOnnx()).close();
            new WorkNet(space, profile.workOnnx()).close();
            return profile;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new BadInputException(
                    file + " is corrupt: " + Objects.requireNonNullElse(e.getMessage(), "it is cut short"), e);
        } catch (IOException e) {
            throw new BadInputException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** The profile that it replaces is kept beside it, with {@code .previous} added to its name. */
    void save(Profile profile, Samples samples) {
        Path file = fileOf(profile.card().device());
        AtomicFile.write(file, out -> {
            write(profile, samples, out);
            // Only now that the new one is written, so that a full disk costs neither of the old ones.
            if (Files.exists(file)) {
                AtomicFile.write(file.resolveSibling(file.getFileName() + ".previous"), Files.readAllBytes(file));
            }
        });
    }

    /** Keeps a profile that is not to be used, for the sake of its samples. Returns its file. */
    Path saveRefused(Profile profile, Samples samples) {
        Path file = folder.resolve(profile.card().device().fileName() + ".refused");
        AtomicFile.write(file, out -> write(profile, samples, out));
        return file;
    }

    private static void write(Profile profile, Samples samples, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        put(zip, CARD, Json.text(profile.card()).getBytes(StandardCharsets.UTF_8));
        put(zip, Models.POWER_FILE, profile.powerOnnx());
        put(zip, Models.WORK_FILE, profile.workOnnx());
        put(zip, SAMPLES, Json.text(samples).getBytes(StandardCharsets.UTF_8));
        zip.close();
    }

    void requireWritable() {
        AtomicFile.requireWritable(folder);
    }

    // ZipFile does not check sums, and a flipped bit in a model's weights would still load.
    private static byte[] entry(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no " + name);
        }
        CRC32 sum = new CRC32();
        byte[] bytes = new CheckedInputStream(zip.getInputStream(entry), sum).readAllBytes();
        if (sum.getValue() != entry.getCrc()) {
            throw new ZipException(name + " fails its checksum");
        }
        return bytes;
    }

    private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(bytes);
    }
}
