package wattframe.scene.animation;

import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** Where an animation's nodes are at one time. It starts at time zero, and moves on without allocating. */
public final class Pose {
    private final Animation animation;
    private final double seconds;
    private final int[] moving;
    private final Matrix4d[] places;

    /** For each node, these are the values of the properties that are driven. */
    private final double[][][] values;

    private final double[][] samples;
    private final Quaterniond rotation = new Quaterniond();
    private final Matrix4d local = new Matrix4d();

    public Pose(Animation animation) {
        this.animation = animation;
        seconds = animation.seconds();
        moving = animation.movingNodes().stream().toArray();
        places = new Matrix4d[animation.nodes().size()];
        values = new double[places.length][Channel.Property.values().length][];
        samples = new double[animation.channels().size()][];
        for (int i = 0; i < samples.length; i++) {
            Channel channel = animation.channels().get(i);
            samples[i] = new double[channel.track().width()];
            values[channel.node()][channel.property().ordinal()] = samples[i].clone();
        }
        sample(0);
        for (int node = 0; node < places.length; node++) {
            places[node] = new Matrix4d();
            place(node);
        }
    }

    /** Returns whether the pose differs from the one before. */
    public boolean moveTo(double time) {
        boolean changed = sample(seconds > 0 ? time - seconds * Math.floor(time / seconds) : 0);
        for (int i = 0; changed && i < moving.length; i++) {
            place(moving[i]);
        }
        return changed;
    }

    public Matrix4dc placeOf(int node) {
        return places[node];
    }

    /** Returns the weights of a node's morph targets, or null if no channel drives them. */
    public double @Nullable [] weightsOf(int node) {
        return values[node][Channel.Property.WEIGHTS.ordinal()];
    }

    private boolean sample(double time) {
        boolean changed = false;
        for (int i = 0; i < samples.length; i++) {
            Channel channel = animation.channels().get(i);
            boolean isRotation = channel.property() == Channel.Property.ROTATION;
            double[] value = samples[i];
            channel.track().sample(time, isRotation, value);
            if (isRotation) {
                rotation.set(value[0], value[1], value[2], value[3]).normalize();
                if (!rotation.isFinite()) {
                    rotation.identity();
                }
                // Rounding hides the last digits' noise, so that a node between two equal keys holds still.
                value[0] = (float) rotation.x;
                value[1] = (float) rotation.y;
                value[2] = (float) rotation.z;
                value[3] = (float) rotation.w;
            }
            double[] held = values[channel.node()][channel.property().ordinal()];
            changed |= !Arrays.equals(value, held);
            System.arraycopy(value, 0, held, 0, held.length);
        }
        return changed;
    }

    private void place(int index) {
        Node node = animation.nodes().get(index);
        double[] t = values[index][Channel.Property.TRANSLATION.ordinal()];
        double[] r = values[index][Channel.Property.ROTATION.ordinal()];
        double[] s = values[index][Channel.Property.SCALE.ordinal()];
        if (t == null || r == null || s == null) {
            local.set(node.rest());
        } else {
            local.translationRotateScale(t[0], t[1], t[2], r[0], r[1], r[2], r[3], s[0], s[1], s[2]);
        }
        (node.parent() < 0 ? animation.root() : places[node.parent()]).mul(local, places[index]);
    }
}
