package wattframe.cli.option;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.session.ModeOptions;
import wattframe.task.BadInputException;

/** The options that say how large and how often to draw. */
public final class ModeArguments {
    private static final double SLOWEST_RATE = 1;
    private static final double FASTEST_RATE = 1000;

    @Option(names = "--size", paramLabel = "WxH", description = "The picture's size in pixels.")
    private @Nullable Size size;

    @Option(names = "--fps", paramLabel = "N", converter = Converters.Rate.class, description = "Frames a second.")
    private @Nullable Double fps;

    public ModeOptions options() {
        if (fps != null && (fps < SLOWEST_RATE || fps > FASTEST_RATE)) {
            throw new BadInputException(Decimal.format("--fps must be from %.0f to %.0f", SLOWEST_RATE, FASTEST_RATE));
        }
        return new ModeOptions(size, fps);
    }
}
