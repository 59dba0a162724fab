package wattframe.asset.assimp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4d;
import wattframe.scene.animation.Animation;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Node;
import wattframe.scene.animation.Pose;

/** A file's nodes as an animation needs them: numbered, found by name, and in their pose at rest. */
final class AssimpHierarchy {
    final List<AssimpNode> sources;
    final List<Node> nodes;
    final Pose rest;

    private final Map<String, Integer> byName = new HashMap<>();

    AssimpHierarchy(List<AssimpNode> sources) {
        this.sources = sources;
        nodes = sources.stream()
                .map(node -> new Node(
                        node.parent(),
                        node.parent() < 0
                                ? node.toModel()
                                : AssimpNode.matrix(node.source().mTransformation())))
                .toList();
        rest = new Pose(playing(List.of()));
        for (int i = 0; i < sources.size(); i++) {
            byName.putIfAbsent(sources.get(i).name(), i);
        }
    }

    /** Assimp ties bones and channels to their nodes by name alone. */
    Optional<Integer> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    Animation playing(List<Channel> channels) {
        return new Animation(new Matrix4d(), nodes, channels);
    }
}
