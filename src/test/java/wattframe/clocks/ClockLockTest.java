package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.meter.Sensors;
import wattframe.meter.nvml.NvmlStandIn;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;
import wattframe.meter.sysfs.SysfsTree;
import wattframe.testing.NotedProgress;

@EnabledOnOs(OS.LINUX)
class ClockLockTest {
    private final NotedProgress progress = new NotedProgress(new ArrayList<>());

    @TempDir
    private Path folder;

    private NvmlStandIn nvml;
    private Path radeonMode;
    private LockJournal notes;

    @BeforeEach
    void makeCards() throws Exception {
        nvml = NvmlStandIn.compile(folder);
        radeonMode = new SysfsTree(folder.resolve("sys")).radeon("auto").resolve("power_dpm_force_performance_level");
        notes = LockHolder.notes(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {Sensors.NVML, Sensors.AMDGPU})
    void aLockSurvivesKillNineUntilTheNextStartButALivingOneIsLeftAlone(String driver) throws Exception {
        Process holder = holder(driver);
        try (ClockControl card = LockHolder.sensors(folder).openClocks(driver).get(0)) {
            assertThat(notes.restore(progress)).isTrue();
            assertThatThrownBy(() -> new ClockLock(card, notes, progress)).hasMessageContaining("another Wattframe");
        } finally {
            holder.destroyForcibly();
        }
        assertThat(holder.waitFor()).isEqualTo(128 + 9);
        assertThat(isLocked()).isTrue();
        assertThat(notes.restore(progress)).isTrue();
        assertThat(isLocked()).isFalse();
        assertThat(notes.anyNoted()).isFalse();
        assertThat(progress.notes()).singleElement().asString().contains(driver, "restored");
    }

    @Test
    void aSignalRestoresTheClocks() throws Exception {
        Process holder = holder(Sensors.NVML);
        // Through the handle, since the process's own method also closes its input.
        holder.toHandle().destroy();
        assertThat(holder.waitFor()).isEqualTo(128 + 15);
        assertThat(isLocked()).isFalse();
        assertThat(notes.anyNoted()).isFalse();
    }

    @Test
    void theNoteComesBeforeTheLockAndNothingIsLockedAfterClosing() throws IOException {
        try (ClockControl card = nvidia()) {
            ClockLock lock = new ClockLock(card, notes, progress);
            assertThat(notes.anyNoted()).isTrue();
            assertThat(isLocked()).isFalse();
            lock.hold(new ClockPair(1200, 5001));
            assertThat(isLocked()).isTrue();
            lock.close();
            lock.hold(new ClockPair(1200, 5001));
        }
        assertThat(isLocked()).isFalse();
        assertThat(notes.anyNoted()).isFalse();
    }

    @Test
    void whereNoNoteCanBeWrittenThereIsNoLock() throws IOException {
        Files.createFile(folder.resolve("locks"));
        try (ClockControl card = nvidia()) {
            assertThatThrownBy(() -> new ClockLock(card, notes, progress)).hasMessageContaining("cannot be noted");
        }
    }

    @Test
    void aLockThatCannotBeUndoneStaysNotedUntilItCan() throws IOException {
        try (ClockControl card = nvidia();
                ClockLock lock = new ClockLock(card, notes, progress)) {
            lock.hold(new ClockPair(1200, 5001));
            nvml.set("core_lock_status", 4);
        }
        assertThat(notes.restore(progress)).isFalse();
        assertThat(progress.notes()).hasSize(2).allMatch(note -> note.contains("no permission"));
        nvml.set("core_lock_status", 0);
        assertThat(notes.restore(progress)).isTrue();
        assertThat(isLocked()).isFalse();
    }

    @Test
    void resettingAllNeedsNoNoteAndClearsACorruptOne() throws IOException {
        try (ClockControl card = nvidia()) {
            card.lock(new ClockPair(1200, 5001));
        }
        Files.writeString(radeonMode, "manual");
        Files.writeString(Files.createDirectories(folder.resolve("locks")).resolve("amdgpu-0000-03-00-0.json"), "{");
        assertThat(notes.restore(progress)).isFalse();
        assertThat(notes.resetAll(List.of(Sensors.NVML, Sensors.AMDGPU), progress))
                .isTrue();
        assertThat(isLocked()).isFalse();
        assertThat(notes.anyNoted()).isFalse();
    }

    @Test
    void aNoteOfFormatOneIsActedOn() throws IOException {
        Files.writeString(radeonMode, "manual");
        Files.copy(
                StoredFormatsTest.sample("lock.json"),
                Files.createDirectories(folder.resolve("locks")).resolve("lock.json"));
        assertThat(notes.restore(progress)).isTrue();
        assertThat(radeonMode).hasContent("low");
    }

    private ClockControl nvidia() {
        return LockHolder.sensors(folder).openClocks(Sensors.NVML).get(0);
    }

    private boolean isLocked() throws IOException {
        return !nvml.locks().isEmpty() || Files.readString(radeonMode).startsWith("manual");
    }

    private Process holder(String driver) throws IOException {
        Process holder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LockHolder.class.getName(),
                        folder.toString(),
                        driver)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(holder.inputReader().readLine()).isEqualTo("locked");
        assertThat(isLocked()).isTrue();
        return holder;
    }
}
