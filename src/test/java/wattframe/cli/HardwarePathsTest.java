package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL41C;
import wattframe.gl.Format;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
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
