package wattframe.asset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Motion;
import wattframe.scene.animation.Animation;
import wattframe.scene.animation.Pose;

/** Turns a model's parts into instances in the world, posed as the animation starts. */
final class PlacedParts {
    /** An object is framed with so many poses beside its first. */
    private static final int LATER_POSES = 7;

    private PlacedParts() {}

    static List<Instance> of(Model model, Placement placement, Animation animation) {
        Pose start = new Pose(animation);
        BitSet moving = animation.movingNodes();
        BitSet morphing = animation.morphingNodes();
        List<Instance> instances = new ArrayList<>();
        for (Model.Part part : model.parts()) {
            Motion motion = part.motion();
            boolean castsShadow = !isLightPanel(part.material());
            if (motion == null) {
                instances.add(new Instance(part.mesh(), part.material(), placement.transform(part), castsShadow));
                continue;
            }
            boolean moves = motion.joints().stream().anyMatch(joint -> moving.get(joint.node()))
                    || (morphing.get(motion.node())
                            && !motion.mesh().deformation().targets().isEmpty());
            Motion.Posed posed = motion.in(start);
            if (moves || posed.transform().determinant3x3() != 0) {
                instances.add(new Instance(
                        posed.mesh(),
                        part.material(),
                        new Matrix4f(posed.transform()),
                        castsShadow,
                        moves ? motion : null));
            }
        }
        return instances;
    }

    /** Returns the instances that move, as they stand at times all through the animation. */
    static List<Instance> later(List<Instance> instances, Animation animation) {
        Pose pose = new Pose(animation);
        List<Instance> later = new ArrayList<>();
        for (int i = 1; i <= LATER_POSES; i++) {
            pose.moveTo(Math.nextDown(animation.seconds()) * i / LATER_POSES);
            instances.stream().filter(each -> each.motion() != null).forEach(each -> later.add(each.posed(pose)));
        }
        return later;
    }

    // Scenes made for path tracers hang glowing panels across their windows, which would shut out the sun.
    private static boolean isLightPanel(Material material) {
        Vector3fc emissive = material.emissive();
        return material.maps().isEmpty() && emissive.get(emissive.maxComponent()) >= 1;
    }
}
