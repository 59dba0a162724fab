package wattframe.cli.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.Converters;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.session.DeviceReport;

/** {@code wattframe devices}. */
@Command(
        name = "devices",
        description = "Lists the renderer and every meter, with its reading at idle or why it is unavailable.",
        footer = "%nExample:%n  wattframe devices --gpu nvidia --json")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class DevicesCommand extends Subcommand {
    @Option(names = "--json", description = "Write JSON instead of a table.")
    private boolean json;

    @Option(names = "--gpu", paramLabel = "NAME", description = "Part of the name of the GPU to render on.")
    private @Nullable String gpu;

    @Option(
            names = "--tdp",
            paramLabel = "WATTS",
            converter = Converters.Watts.class,
            description = "The GPU's rated power, for the gpu-time meter.")
    private @Nullable Double tdpWatts;

    @Override
    public Integer call() {
        Console console = console();
        DeviceReport report = DeviceReport.take(installation().backend(), gpu, tdpWatts, console);
        if (json) {
            console.document(Json.text(report));
        } else {
            print(report, console);
        }
        return ExitCode.DONE;
    }

    private static void print(DeviceReport report, Console console) {
        console.result("Renderer: " + report.renderer());
        console.result("OpenGL:   " + report.driver());
        console.result("");
        for (DeviceReport.Meter meter : report.meters()) {
            String mark = meter.name().equals(report.defaultMeter()) ? "*" : " ";
            console.result(Decimal.format("%s %-10s %s", mark, meter.name(), state(meter)));
        }
        console.result("");
        console.result("* is used unless --meter names another. Readings are taken with an empty scene.");
    }

    private static String state(DeviceReport.Meter meter) {
        Double watts = meter.watts();
        if (watts == null) {
            return "unavailable: " + meter.reason();
        }
        return Decimal.format("%.2f W %s", watts, meter.kind())
                + clock("core", meter.coreMhz())
                + clock("memory", meter.memoryMhz())
                + ": "
                + meter.description();
    }

    private static String clock(String name, @Nullable Long megahertz) {
        return megahertz == null ? "" : ", " + name + " " + megahertz + " MHz";
    }
}
