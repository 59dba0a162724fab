package wattframe.cli.command;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.asset.Inventory;
import wattframe.asset.LoadedScene;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.SceneArguments;
import wattframe.io.Decimal;
import wattframe.io.Json;

/** {@code wattframe inspect}. */
@Command(
        name = "inspect",
        description = "Loads a scene without OpenGL, and prints its counts, bounds and warnings.",
        footer = "%nExample:%n  wattframe inspect attic.glb --strict")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class InspectCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Option(names = "--json", description = "Write JSON instead of a table.")
    private boolean json;

    @Option(names = "--strict", description = "Exit with code 4 if there is any warning.")
    private boolean strict;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        Console console = console();
        LoadedScene loaded = installation().sceneLoader(console).loadWithoutBaking(scene, sceneArguments.options());
        Inventory inventory = Inventory.of(loaded);
        if (json) {
            console.document(Json.text(inventory));
        } else {
            print(inventory, loaded.animations(), console);
        }
        if (strict && !inventory.warnings().isEmpty()) {
            console.fail(scene + " has warnings, and --strict allows none");
            return ExitCode.CHECK_FAILED;
        }
        return ExitCode.DONE;
    }

    private static void print(Inventory inventory, List<String> animations, Console console) {
        console.result("Scene:     " + inventory.scene());
        if (inventory.splats() > 0) {
            console.result("Splats:    " + inventory.splats());
        } else if (inventory.points() > 0) {
            console.result("Points:    " + inventory.points());
        } else {
            console.result("Triangles: " + inventory.triangles());
            console.result("Objects:   " + inventory.objects());
            console.result("Meshes:    " + inventory.meshes());
            console.result("Materials: " + inventory.materials());
            console.result("Textures:  " + inventory.textures());
            console.result("Lights:    " + inventory.lights());
        }
        if (!animations.isEmpty()) {
            console.result("Clips:     "
                    + IntStream.range(0, animations.size())
                            .mapToObj(i -> (i + " " + animations.get(i)).strip())
                            .collect(Collectors.joining(", ")));
        }
        console.result("Bounds:    " + text(inventory.bounds()));
        if (!text(inventory.worldBounds()).equals(text(inventory.bounds()))) {
            console.result("As drawn:  " + text(inventory.worldBounds()));
        }
        console.result("Warnings:  " + inventory.warnings().size());
        inventory.warnings().forEach(warning -> console.result("  [" + warning.code() + "] " + warning.message()));
    }

    private static String text(Inventory.Box box) {
        return text(box.min()) + " to " + text(box.max());
    }

    // Points are printed in the form that --eye and --target take.
    private static String text(List<Double> point) {
        return point.stream()
                .map(value -> Decimal.format("%.5f", value).replaceFirst("\\.?0+$", ""))
                .collect(Collectors.joining(","));
    }
}
