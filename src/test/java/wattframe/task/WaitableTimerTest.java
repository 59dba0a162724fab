package wattframe.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.testing.StandIn;

@EnabledOnOs(OS.LINUX)
class WaitableTimerTest {
    @Test
    void itWaitsOnAFineTimerForARelativeTimeAndParksWhereThereIsNone(@TempDir Path folder) throws Exception {
        StandIn windows = StandIn.compile("windows_stand_in.c", folder.resolve("windows.so"));
        Sleeper sleeper = new WaitableTimer(windows.library());

        DoubleStream.of(0.00390625, 0, -1).forEach(sleeper::sleep);
        windows.set("has_fine_timers", 0);
        sleeper.sleep(0.001);

        assertThat(windows.get("waited_100ns")).isEqualTo(39_063);
        assertThat(windows.get("open_handles")).isZero();
    }
}
