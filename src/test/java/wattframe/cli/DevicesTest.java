package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import wattframe.io.Json;
import wattframe.session.DeviceReport;
import wattframe.testing.Machine;

class DevicesTest {
    @BeforeAll
    static void requireOpenGl() {
        Machine.openGl().close();
    }

    @Test
    void everyMeterHasWattsOrAReason() throws IOException {
        Launch.Result result = Launch.run("devices", "--json");
        assertThat(result.exitCode()).as(result.err()).isZero();
        DeviceReport report = Json.parse(result.out().getBytes(StandardCharsets.UTF_8), DeviceReport.class);
        assertThat(report.meters())
                .map(meter -> meter.name() + " " + meter.kind())
                .containsExactly(
                        "nvml measured",
                        "amdgpu measured",
                        "intel measured",
                        "rapl measured",
                        "ioreport measured",
                        "battery measured",
                        "gpu-time estimated",
                        "cpu-time estimated",
                        "simulated simulated",
                        "mobile simulated");
        assertThat(report.meters()).allMatch(meter -> meter.available() == (meter.watts() != null));
        assertThat(report.meters()).allMatch(meter -> meter.available() == (meter.reason() == null));
    }

    @Test
    void theTableMarksTheDefaultAndLabelsItsWatts() {
        assertThat(Launch.run("devices").out())
                .containsPattern("\\* [a-z-]+ +\\d+\\.\\d\\d W (measured|estimated)")
                .containsPattern("simulated +\\d+\\.\\d\\d W simulated");
    }
}
