package wattframe.cli.option;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.session.DeviceOptions;

/** The options that say which GPU renders, and what meters it. */
public final class MeterArguments {
    @Option(names = "--gpu", paramLabel = "NAME", description = "Part of the name of the GPU to render on.")
    private @Nullable String gpu;

    @Option(
            names = "--meter",
            paramLabel = "NAME",
            description = "One of those that 'devices' lists. Default: the best for the GPU.")
    @Nullable
    public String meter;

    @Option(
            names = "--tdp",
            paramLabel = "WATTS",
            converter = Converters.Watts.class,
            description = "The card's rated power, for the gpu-time meter.")
    private @Nullable Double tdpWatts;

    @Option(names = "--seed", paramLabel = "N", description = "For all that is random. Default: 1.")
    public long seed = 1;

    public DeviceOptions options() {
        return new DeviceOptions(gpu, meter, tdpWatts, seed);
    }
}
