package wattframe.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.ModelProto;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.io.AtomicFile;
import wattframe.io.Json;
import wattframe.learn.WorkNet;
import wattframe.render.mesh.effect.Effects;
import wattframe.task.BadInputException;
import wattframe.testing.Garbled;
import wattframe.testing.LaterBackend;
import wattframe.testing.Machine;

class StoredModelsTest {
    private static final Path MODELS = Machine.stored("models");
    private static final Path PROFILE = Machine.stored("profile.zip");

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStoredProfileModelsAndRecordingOpenAndPredictAfterTheCountersHaveChanged(int format) {
        Path folder = Machine.stored(format, "models");
        Profile profile = ProfileStore.read(Machine.stored(format, "profile.zip"));
        assertThat(profile.card().idleW()).isCloseTo(15.745, within(0.001));
        assertThat(ModelCard.read(folder).wattKind()).isEqualTo("estimated");
        Recording recording = Recording.read(Machine.stored(format, "recording.json"));
        assertThat(recording.frames()).hasSize(6);

        assertThat(predictions(new LaterBackend().space(), folder, profile, recording))
                .hasSize(6)
                .isEqualTo(predictions(recording.space().toSpace(), folder, profile, recording));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStoredProfilesSamplesStillMakeItsModel(int format) throws IOException {
        Path file = Machine.stored(format, "profile.zip");
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Samples samples = Json.parse(Files.readAllBytes(zip.getPath("samples.json")), Samples.class);
            assertThat(WorkNet.train(samples.timings(), samples.readings()))
                    .isEqualTo(ProfileStore.read(file).workOnnx());
        }
    }

    /** That card's watts are flat, then steep while its clock climbs, and then flat again. */
    @Test
    void aFitToARealCardFollowsBothBendsOfItsCurve() throws IOException {
        Samples samples;
        try (FileSystem zip = FileSystems.newFileSystem(Machine.root().resolve("measurements/h200/profile.zip"))) {
            samples = Json.parse(Files.readAllBytes(zip.getPath("samples.json")), Samples.class);
        }
        for (Samples known : List.of(samples, samples.notHeldOut())) {
            try (WorkNet net = new WorkNet(known.space().toSpace(), WorkNet.train(known.timings(), known.readings()))) {
                assertThat(Accuracy.of(net, samples.netPowerAbove(30, 1)).wattsMape())
                        .isLessThan(0.08);
            }
        }
    }

    @Test
    void release1sProfilesKeepTheirFileNames() {
        assertThat(ProfileStore.read(PROFILE).card().device().fileName())
                .isEqualTo("llvmpipe-llvm-15-0-6-256-bits-simulated-25efac03.zip");
    }

    /**
     * Returns what each model predicts of the cheapest setting. The counter that the later backend lacks is zero in
     * both.
     */
    private static List<Float> predictions(SettingSpace space, Path folder, Profile profile, Recording recording) {
        FrameStats view = recording
                .in(new LaterBackend().space())
                .in(space)
                .views()
                .get(0)
                .get(0)
                .stats();
        int cheapest = space.cheapest().index();
        float[] values = new float[space.size()];
        List<Float> predicted = new ArrayList<>();
        try (Models shipped = new Models(space, folder, null);
                Models calibrated = new Models(space, folder, profile)) {
            for (PowerModel model : List.of(shipped.paper(), shipped.work(), calibrated.paper(), calibrated.work())) {
                model.predict(view, 30, values, new float[values.length]);
                assertThat(values[cheapest]).isPositive().isLessThan(values[0]);
                predicted.add(values[cheapest]);
            }
            for (QualityModel model : List.of(shipped.quality(), shipped.hint())) {
                model.predict(view, new ErrorSample(space.parse("mid"), 0.03), values);
                assertThat(values[cheapest]).isBetween(0.01f, 0.3f);
                predicted.add(values[cheapest]);
            }
        }
        return predicted;
    }

    @ParameterizedTest
    @CsvSource({
        "cut, not a valid ONNX model",
        "empty, not a valid ONNX model",
        "nan, predicts no number",
        "swapped, trained for other inputs"
    })
    void aDamagedModelIsNamedWhenItIsOpened(String damage, String message, @TempDir Path folder) throws IOException {
        for (String name : List.of(ModelCard.FILE, Models.QUALITY_FILE, Models.HINT_FILE, Models.WORK_FILE)) {
            Files.copy(MODELS.resolve(name), folder.resolve(name));
        }
        byte[] sound = Files.readAllBytes(MODELS.resolve(Models.POWER_FILE));
        ModelProto.Builder withNan = ModelProto.parseFrom(sound).toBuilder();
        withNan.getGraphBuilder().getInitializerBuilder(0).setFloatData(0, Float.NaN);
        Path file = Files.write(
                folder.resolve(Models.POWER_FILE),
                switch (damage) {
                    case "cut" -> Arrays.copyOf(sound, sound.length / 2);
                    case "nan" -> withNan.build().toByteArray();
                    case "swapped" -> Files.readAllBytes(MODELS.resolve(Models.WORK_FILE));
                    default -> new byte[0];
                });

        assertThatThrownBy(() -> new Models(Effects.SPACE, folder, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    @Property(seed = "51", tries = 100)
    void aDamagedProfileIsRefusedOrReadsExactlyAsBefore(@ForAll long seed) throws IOException {
        Garbled.assertReadOrRefused(
                Machine.scratch("damaged.zip"),
                Garbled.bytes(Files.readAllBytes(PROFILE), new Random(seed)),
                file -> assertThat(ProfileStore.read(file).powerOnnx())
                        .isEqualTo(ProfileStore.read(PROFILE).powerOnnx()));
    }

    @Property(seed = "52", tries = 60)
    void anEditedProfileIsRefusedOrHasAProbeToDivideBy(@ForAll long seed) throws IOException {
        Path edited = Machine.scratch("editing.zip");
        AtomicFile.write(edited, Files.readAllBytes(Machine.stored(1 + (int) (seed & 1), "profile.zip")));
        try (FileSystem zip = FileSystems.newFileSystem(edited)) {
            Files.write(zip.getPath("profile.json"), Garbled.textOf(zip.getPath("profile.json"), seed));
        }
        Garbled.assertReadOrRefused(
                Machine.scratch("edited.zip"),
                Files.readAllBytes(edited),
                file -> assertThat(ProfileStore.read(file).card().probe().workSeconds())
                        .isFinite()
                        .isPositive());
    }

    @Property(seed = "53", tries = 100)
    void aGarbledRecordingIsRefusedOrYieldsSamples(@ForAll long seed) throws IOException {
        Garbled.assertReadOrRefused(
                Machine.scratch("garbled-recording.json"),
                Garbled.textOf(Machine.stored(1 + (int) (seed & 1), "recording.json"), seed),
                file -> {
                    Samples samples = Samples.of(
                            Effects.SPACE, List.of(Recording.read(file).in(Effects.SPACE)), List.of());
                    assertThat(samples.timings()).isNotEmpty();
                    assertThat(samples.qualityViews()).isNotEmpty();
                });
    }
}
