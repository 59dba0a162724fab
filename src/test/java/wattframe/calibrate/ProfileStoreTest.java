package wattframe.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.engine.MeteredRenderer;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.learn.WorkNet;
import wattframe.meter.SimulatedGpu;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;

class ProfileStoreTest extends GlTest {
    private static final Calibration.Effort QUICK = new Calibration.Effort(1e6, 3, 3, 20);

    @TempDir
    static Path original;

    private static Profile profile;
    private static Device device;

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    private ProfileStore store;
    private Path file;

    @BeforeAll
    static void calibrate() {
        try (MeteredRenderer metered = new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(32, 32), new SimulatedGpu(Meshes.PRICES, 1), Progress.SILENT)) {
            profile = new Calibration(metered, 1, QUICK, Progress.SILENT).run(new ProfileStore(original));
            device = Device.of(metered);
        }
    }

    @BeforeEach
    void copyProfile() throws IOException {
        store = new ProfileStore(folder);
        file = Files.copy(new ProfileStore(original).fileOf(device), store.fileOf(device));
    }

    @Test
    void aProfileOpensWholeAndHoldsItsRawSamples() throws IOException {
        assertThat(find(device).orElseThrow()).usingRecursiveComparison().isEqualTo(profile);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Samples samples =
                    Json.parse(zip.getInputStream(zip.getEntry("samples.json")).readAllBytes(), Samples.class);
            assertThat(WorkNet.train(samples.timings(), samples.readings())).isEqualTo(profile.workOnnx());
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void batteryPowerNeedsAProfileOfItsOwnAndOneCopiedThereIsForeign() throws IOException {
        Device unplugged = new Device(
                device.backend(), device.renderer(), device.driver(), device.meter(), "battery", device.shaders());
        assertThat(find(unplugged)).isEmpty();
        assertThat(notes).isEmpty();

        Files.copy(file, store.fileOf(unplugged));
        assertThat(find(unplugged)).isEmpty();
        assertThat(notes)
                .singleElement()
                .asString()
                .contains(store.fileOf(unplugged).toString(), "another device");
    }

    @Test
    void aNewDriverOutdatesItButUnderAChangedRendererItStillServes() {
        assertThat(find(new Device(device.backend(), device.renderer(), device.driver(), device.meter(), "", "other")))
                .isPresent();
        assertThat(find(new Device(device.backend(), device.renderer(), "9.9", device.meter(), "", device.shaders())))
                .isEmpty();
        assertThat(notes)
                .satisfiesExactly(
                        note -> assertThat(note).contains("earlier renderer"),
                        note -> assertThat(note).contains("out of date"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "RX 7600 (navi33, LLVM 17.0.6, DRM 3.54, 6.5.0-14)|RX 7600 (navi33, LLVM 17.0.6, DRM 3.57, 6.8.0)",
                "RX 580 (POLARIS10, DRM 3.40.0, 5.10.0-8, LLVM 11)|RX 580 (POLARIS10, DRM 3.42.0, 5.15.2, LLVM 11)"
            })
    void oneThatRelease1NamedOutlivesANewKernelAndAMovedLimit(String before, String after) throws IOException {
        saveAs(radeon(before, "mains, limit 115 W"), profile.card().validationMape());
        Files.move(store.fileOf(radeon(before, "mains")), folder.resolve("rx-amdgpu-0badf00d.zip"));
        Files.writeString(folder.resolve("of-nobody.zip"), "not a zip");

        assertThat(find(radeon(after, "mains, limit 140 W"))).isPresent();
        assertThat(find(radeon(after, "battery, limit 115 W"))).isEmpty();
        assertThat(find(radeon(after.replace("RX", "Pro"), "mains"))).isEmpty();
        assertThat(notes).isEmpty();
    }

    @Test
    void aBadOneThatRelease1StoredIsNamedAndNotUsed() {
        saveAs(device, 5.385);

        assertThat(find(device)).isEmpty();
        assertThat(notes).singleElement().asString().contains(file.toString(), "off by 538.5%");
    }

    @Test
    void anotherBackendHasAProfileOfItsOwn() {
        assertThat(find(new Device("tiny", device.renderer(), device.driver(), device.meter(), "", device.shaders())))
                .isEmpty();
        assertThat(notes).isEmpty();
    }

    @Test
    void aTruncatedOrDamagedOneIsNamedAndNeverUsed() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertThat(find(device)).isEmpty();
        // Within the first model's weights.
        whole[4000] ^= 1;
        Files.write(file, whole);
        assertThat(find(device)).isEmpty();
        assertThat(notes).hasSize(2).allMatch(note -> note.contains(file + " is corrupt"));
    }

    @Test
    void anInterruptedCalibrationLeavesTheOldProfile() {
        Progress interrupting = new Progress() {
            @Override
            public Bar start(String title, long steps) {
                if (title.equals("Fitting")) {
                    throw new IllegalStateException("interrupted");
                }
                return SILENT.start(title, steps);
            }

            @Override
            public void note(String line) {}
        };
        MeteredRenderer metered = owner.own(new MeteredRenderer(
                gl, Meshes.BACKEND, new Size(32, 32), new SimulatedGpu(Meshes.PRICES, 1), Progress.SILENT));
        assertThatThrownBy(() -> new Calibration(metered, 1, QUICK, interrupting).run(store))
                .hasMessage("interrupted");
        assertThat(file).hasSameBinaryContentAs(new ProfileStore(original).fileOf(device));
    }

    @Test
    void whileTwoCalibrationsSaveAtOnceEveryReadFindsAWholeProfile() {
        Samples none = new Samples(2, profile.card().space(), List.of(), List.of(), Probe.NOT_NEEDED);
        Runnable saver = () -> IntStream.range(0, 20).forEach(i -> store.save(profile, none));
        CompletableFuture<Void> both =
                CompletableFuture.allOf(CompletableFuture.runAsync(saver), CompletableFuture.runAsync(saver));
        do {
            assertThat(find(device)).isPresent();
        } while (!both.isDone());
        both.join();
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(device.fileName(), device.fileName() + ".previous");
    }

    private Optional<Profile> find(Device wanted) {
        return store.find(wanted, new NotedProgress(notes));
    }

    private static Device radeon(String renderer, String conditions) {
        return new Device(device.backend(), renderer, device.driver(), "amdgpu", conditions, device.shaders());
    }

    private void saveAs(Device other, Double mape) {
        Profile.Card card = profile.card();
        store.save(
                new Profile(
                        new Profile.Card(2, other, card.space(), "measured", 1, 15, card.probe(), 3, 45, 24, mape),
                        profile.powerOnnx(),
                        profile.workOnnx()),
                new Samples(2, card.space(), List.of(), List.of(), Probe.NOT_NEEDED));
    }
}
