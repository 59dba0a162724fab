package wattframe.asset.assimp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;
import wattframe.asset.Warning;
import wattframe.asset.gltf.GltfSource;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Clip;
import wattframe.scene.animation.Track;

/** A file's animations, on the nodes of its hierarchy. */
final class AssimpClips {
    /** Assimp's documents give this for a file that states no rate. */
    private static final double USUAL_TICKS_PER_SECOND = 25;

    private final AssimpHierarchy hierarchy;
    private final Set<Warning> warnings;

    AssimpClips(AssimpHierarchy hierarchy, Set<Warning> warnings) {
        this.hierarchy = hierarchy;
        this.warnings = warnings;
    }

    /** Returns the clips that Assimp read, or those of a glTF file, whose channels have its own numbers for nodes. */
    List<Clip> read(AIScene scene, List<Clip> ofGltf) {
        List<Clip> clips = Stream.concat(
                        ofGltf.stream().map(this::renumbered),
                        AssimpArrays.list(scene.mAnimations(), AIAnimation::create).stream()
                                .map(this::convert))
                .map(this::ifSound)
                .toList();
        warnOfWhatCannotMove(scene, clips);
        return clips;
    }

    private Clip renumbered(Clip clip) {
        return new Clip(
                clip.name(),
                clip.channels().stream()
                        .flatMap(channel -> hierarchy.named(GltfSource.nodeName(channel.node())).stream()
                                .map(node -> new Channel(node, channel.property(), channel.track())))
                        .toList());
    }

    private Clip ifSound(Clip clip) {
        if (clip.channels().stream().allMatch(Channel::isSound)) {
            return clip;
        }
        warnings.add(Warning.damagedAnimation(clip.name()));
        return new Clip(clip.name(), List.of());
    }

    private void warnOfWhatCannotMove(AIScene scene, List<Clip> clips) {
        BitSet moving = hierarchy
                .playing(
                        clips.stream().flatMap(clip -> clip.channels().stream()).toList())
                .movingNodes();
        Stream.concat(
                        AssimpArrays.list(scene.mLights(), AILight::create).stream()
                                .map(AILight::mName),
                        AssimpArrays.list(scene.mCameras(), AICamera::create).stream()
                                .map(AICamera::mName))
                .flatMap(name -> hierarchy.named(name.dataString()).stream())
                .filter(moving::get)
                .findAny()
                .ifPresent(node -> warnings.add(Warning.unmovedLightsAndCameras()));
    }

    private Clip convert(AIAnimation animation) {
        double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_TICKS_PER_SECOND;
        List<Channel> channels = new ArrayList<>();
        for (AINodeAnim keys : AssimpArrays.list(animation.mChannels(), AINodeAnim::create)) {
            hierarchy.named(keys.mNodeName().dataString()).ifPresent(node -> channels.addAll(place(node, keys, rate)));
        }
        for (AIMeshMorphAnim keys : AssimpArrays.list(animation.mMorphMeshChannels(), AIMeshMorphAnim::create)) {
            // The FBX importer adds a star and the number of the node's mesh.
            hierarchy
                    .named(keys.mName().dataString().replaceFirst("\\*\\d+$", ""))
                    .filter(node -> keys.mNumKeys() > 0)
                    .ifPresent(node -> channels.add(new Channel(node, Channel.Property.WEIGHTS, weights(keys, rate))));
        }
        return new Clip(animation.mName().dataString(), channels);
    }

    /** A part of the place that has no keys stays as it is at rest. */
    private List<Channel> place(int node, AINodeAnim keys, double rate) {
        Matrix4f rest = new Matrix4f(hierarchy.nodes.get(node).rest());
        Quaternionf turn = rest.getUnnormalizedRotation(new Quaternionf());
        AIQuatKey.Buffer turns = keys.mRotationKeys();
        Track rotation = turns == null || turns.limit() == 0
                ? Track.constant(turn.x, turn.y, turn.z, turn.w)
                : track(turns.limit(), 4, key -> turns.get(key).mTime() / rate, key -> {
                    AIQuaternion value = turns.get(key).mValue();
                    return new float[] {value.x(), value.y(), value.z(), value.w()};
                });
        return List.of(
                new Channel(
                        node,
                        Channel.Property.TRANSLATION,
                        vectors(keys.mPositionKeys(), rate, rest.getTranslation(new Vector3f()))),
                new Channel(node, Channel.Property.ROTATION, rotation),
                new Channel(
                        node,
                        Channel.Property.SCALE,
                        vectors(keys.mScalingKeys(), rate, rest.getScale(new Vector3f()))));
    }

    private static Track vectors(AIVectorKey.@Nullable Buffer keys, double rate, Vector3fc rest) {
        return keys == null || keys.limit() == 0
                ? Track.constant(rest.x(), rest.y(), rest.z())
                : track(keys.limit(), 3, key -> keys.get(key).mTime() / rate, key -> {
                    AIVector3D value = keys.get(key).mValue();
                    return new float[] {value.x(), value.y(), value.z()};
                });
    }

    /** A key lists only the targets that are keyed at its time, so each of the others is interpolated there. */
    private static Track weights(AIMeshMorphAnim morph, double rate) {
        AIMeshMorphKey.Buffer keys = morph.mKeys();
        List<NavigableMap<Double, Double>> curves = new ArrayList<>();
        for (AIMeshMorphKey key : keys) {
            for (int i = 0; i < key.mNumValuesAndWeights(); i++) {
                while (curves.size() <= key.mValues().get(i)) {
                    curves.add(new TreeMap<>());
                }
                curves.get(key.mValues().get(i)).put(key.mTime(), key.mWeights().get(i));
            }
        }
        return track(keys.limit(), curves.size(), key -> keys.get(key).mTime() / rate, key -> {
            float[] weights = new float[curves.size()];
            for (int i = 0; i < weights.length; i++) {
                weights[i] = (float) valueAt(curves.get(i), keys.get(key).mTime());
            }
            return weights;
        });
    }

    private static double valueAt(NavigableMap<Double, Double> curve, double time) {
        Map.Entry<Double, Double> before = curve.floorEntry(time);
        Map.Entry<Double, Double> after = curve.higherEntry(time);
        if (before == null || after == null) {
            return before != null ? before.getValue() : after != null ? after.getValue() : 0;
        }
        double share = (time - before.getKey()) / (after.getKey() - before.getKey());
        return before.getValue() + share * (after.getValue() - before.getValue());
    }

    private static Track track(int keys, int width, IntToDoubleFunction timeOf, IntFunction<float[]> valueOf) {
        float[] times = new float[keys];
        float[] values = new float[keys * width];
        for (int key = 0; key < keys; key++) {
            times[key] = (float) timeOf.applyAsDouble(key);
            System.arraycopy(valueOf.apply(key), 0, values, key * width, width);
        }
        return new Track(times, values, Track.Interpolation.LINEAR);
    }
}
