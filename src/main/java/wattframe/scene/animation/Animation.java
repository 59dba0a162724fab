package wattframe.scene.animation;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A hierarchy, and the channels that move it. It starts again when the longest has ended.
 *
 * @param root the place of the hierarchy's roots
 */
public record Animation(Matrix4dc root, List<Node> nodes, List<Channel> channels) {
    public static final Animation NONE = new Animation(new Matrix4d(), List.of(), List.of());

    public double seconds() {
        return channels.stream()
                .mapToDouble(channel -> channel.track().end())
                .max()
                .orElse(0);
    }

    /** Returns the nodes whose morph targets' weights change. */
    public BitSet morphingNodes() {
        return changed(channel -> channel.property() == Channel.Property.WEIGHTS);
    }

    /** Returns the nodes whose place changes, with all that hang from them. */
    public BitSet movingNodes() {
        BitSet moving = changed(channel -> channel.property() != Channel.Property.WEIGHTS);
        for (int node = 0; node < nodes.size(); node++) {
            int parent = nodes.get(node).parent();
            if (parent >= 0 && moving.get(parent)) {
                moving.set(node);
            }
        }
        return moving;
    }

    private BitSet changed(Predicate<Channel> kind) {
        BitSet changed = new BitSet();
        channels.stream()
                .filter(kind)
                .filter(channel -> !channel.track().isConstant())
                .forEach(channel -> changed.set(channel.node()));
        return changed;
    }
}
