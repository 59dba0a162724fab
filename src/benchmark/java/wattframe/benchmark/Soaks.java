package wattframe.benchmark;

import java.util.List;

/** Soaks an animated scene of meshes and a scene of splats, and publishes what {@code wattframe soak} prints. */
final class Soaks {
    private static final List<String> COMMANDS =
            List.of("soak subway --frames 20000", "soak footbridge --frames 20000");

    private Soaks() {}

    static void run() throws Exception {
        StringBuilder transcript = new StringBuilder();
        for (String command : COMMANDS) {
            transcript.append("$ ./wattframe ").append(command).append('\n');
            transcript.append(Stage.measured(command.replace(" ", ""), String.class, () -> Launcher.run(command)));
        }
        ResultPages.publish("soak", "\n```\n" + transcript + "```\n");
    }
}
