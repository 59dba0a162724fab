package wattframe.cli.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.scene.Scene;
import wattframe.session.Installation;

/** A subcommand that draws, and so has a choice of what the levels of {@code resolution} are. */
abstract class RenderingCommand extends Subcommand {
    enum Upscale {
        GUIDED,
        BILINEAR
    }

    @Option(
            names = "--upscale",
            paramLabel = "METHOD",
            description = "guided (the default) lights fewer pixels and fills in the rest; bilinear has the paper's"
                    + " levels of 100%%, 80%% and 60%%, stretched.")
    @Nullable
    Upscale upscale;

    @Override
    final Installation installation() {
        return upscale == Upscale.BILINEAR ? super.installation().withBilinearUpscale() : super.installation();
    }

    /** Returns the installation for a scene's kind of renderer. */
    final Installation suiting(Scene scene) {
        warnOfUpscale(scene.splats() != null);
        return installation().suiting(scene);
    }

    final void warnOfUpscale(boolean drawsSplats) {
        if (drawsSplats && upscale != null) {
            console().note("warning: --upscale has no effect on splats.");
        }
    }
}
