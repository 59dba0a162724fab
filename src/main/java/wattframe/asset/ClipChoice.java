package wattframe.asset;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Clip;

/** Picks the clips that a scene plays. */
final class ClipChoice {
    private ClipChoice() {}

    /** The choice is a scene file's: a clip's name, its number from zero, or false. */
    static List<Channel> channels(List<Clip> clips, @Nullable JsonValue choice) {
        if (choice == null) {
            return ofThoseThatAgree(clips);
        }
        if (choice.isFalse()) {
            return List.of();
        }
        List<String> options = new ArrayList<>();
        List<Clip> alike = new ArrayList<>();
        for (int i = 0; i < clips.size(); i++) {
            Clip clip = clips.get(i);
            if (clip.name().equals(choice.content()) || Double.valueOf(i).equals(choice.content())) {
                return clip.channels();
            }
            if (choice.content() instanceof String name && clip.name().equalsIgnoreCase(name.strip())) {
                alike.add(clip);
            }
            options.add(clip.name().isEmpty() ? String.valueOf(i) : i + " or \"" + clip.name() + '"');
        }
        if (alike.size() == 1) {
            return alike.get(0).channels();
        }
        throw choice.expected(
                clips.isEmpty()
                        ? "false, since the model has no animation"
                        : "false or one of the model's: " + String.join(", ", options));
    }

    /** Blender writes a clip for each object, to be played together. A character's clips all drive the same joints. */
    private static List<Channel> ofThoseThatAgree(List<Clip> clips) {
        Set<Target> driven = new HashSet<>();
        List<Channel> channels = new ArrayList<>();
        for (Clip clip : clips) {
            List<Target> targets = clip.channels().stream()
                    .map(channel -> new Target(channel.node(), channel.property()))
                    .toList();
            if (targets.stream().noneMatch(driven::contains)) {
                driven.addAll(targets);
                channels.addAll(clip.channels());
            }
        }
        return channels;
    }

    private record Target(int node, Channel.Property property) {}
}
