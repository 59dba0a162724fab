package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import wattframe.gl.Format;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.task.Background;
import wattframe.testing.Machine;
import wattframe.window.Context;
import wattframe.window.Window;

/** What only a GPU, or another system, would reach. {@code tools/platforms} goes further, on other drivers. */
@EnabledOnOs(OS.LINUX)
class HardwarePathsTest {
    @Test
    void aGpuWhoseTimerMissesItsWorkIsNotSaidToDrawIdleWatts(@TempDir Path out) {
        try (Context context = Machine.openGl()) {
            Assumptions.assumeTrue(context.gl().isNamed("llvmpipe"), "its timer is the one that misses the work");
        }
        // Under another name, a software rasteriser is taken for hardware. With one thread, its timer covers only
        // the last tile, however busy the machine is.
        Launch.Result result = Launch.start(
                        Map.of("force_gl_renderer", "Pretend GPU", "LP_NUM_THREADS", "1"),
                        "bench",
                        Machine.stored("scene.json"),
                        "--setting",
                        "max",
                        "--size",
                        "320x180",
                        "--fps",
                        "1000",
                        "--seconds",
                        "0.2",
                        "--tdp",
                        "100",
                        "--out",
                        out)
                .await();

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.err()).contains("timer queries miss");
        assertThat(InProcess.summary(out).runs().get(0).meanW()).isBetween(50.0, 100.0);
    }

    @Test
    void theWindowsOwnFramebufferIsBoundAtTheSwap() throws IOException {
        try (Desktop desktop = new Desktop()) {
            Launch.Result result =
                    Launch.startMain(Swap.class, desktop.environment()).await();
            assertThat(result.out().strip()).as(result.err()).isEqualTo("0");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"offscreen", "window"})
    void aContextOpensWhileAnotherThreadLoadsLibraries(String kind) throws IOException {
        try (Desktop desktop = new Desktop()) {
            Launch.Result result = Launch.startMain(BusyLoader.class, desktop.environment(), kind)
                    .await();
            assertThat(result.out()).as(result.err()).startsWith("4.");
            // The deadlock is a matter of timing, but LWJGL always logs the search that causes it.
            assertThat(result.err()).contains("[LWJGL] Loading").doesNotContain("Loaded from system paths");
        }
    }

    /** Only a process's first context loads OpenGL. */
    static final class BusyLoader {
        private BusyLoader() {}

        public static void main(String[] arguments) {
            Configuration.DEBUG.set(true);
            Runnable load = () -> APIUtil.apiCreateLibrary("libresolv.so.2").free();
            load.run();
            Background.warmUp(() -> {
                while (true) {
                    load.run();
                    // Without a pause, the other thread waits seconds for the loader's lock.
                    LockSupport.parkNanos(20_000);
                }
            });
            try (Context context =
                    arguments[0].equals("window") ? Window.open(null).orElseThrow() : Context.offscreen(null)) {
                System.out.println(context.gl().version());
            }
            Runtime.getRuntime().halt(0);
        }
    }

    /** A window needs a process whose environment names the display. */
    static final class Swap {
        private Swap() {}

        public static void main(String[] arguments) {
            try (Window window = Window.open(null).orElseThrow();
                    RenderTarget target = RenderTarget.create(
                            window.gl(), "offscreen", Format.RGBA8, new Size(4, 4), Sampling.TEXELS)) {
                target.framebuffer().bind();
                window.swap();
                System.out.println(GL41C.glGetInteger(GL41C.GL_DRAW_FRAMEBUFFER_BINDING));
            }
        }
    }
}
