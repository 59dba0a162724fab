package wattframe.cli.command;

import picocli.CommandLine.Option;
import wattframe.session.Installation;

/** A subcommand that fits one renderer's models, and has no scene to say which. */
abstract class FittingCommand extends RenderingCommand {
    @Option(names = "--splats", description = "For the renderer of Gaussian splats, and not that of meshes.")
    boolean splats;

    final Installation fitted() {
        return splats ? installation().withSplats() : installation();
    }
}
