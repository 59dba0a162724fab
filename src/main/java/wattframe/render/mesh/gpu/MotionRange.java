package wattframe.render.mesh.gpu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Motion;
import wattframe.scene.Scene;
import wattframe.scene.animation.Pose;

/**
 * What holds for a moving mesh over the whole of its animation, found from samples of it.
 *
 * @param scale the most that it is enlarged
 * @param mirrored whether it is, when it is largest; a thing that grows from nothing has no handedness at first
 */
record MotionRange(Bounds bounds, float scale, boolean mirrored) {
    private static final int SAMPLES = 96;

    /** Between two samples a mesh may stray by this share of its size. */
    private static final float MARGIN = 0.02f;

    static Map<Motion, MotionRange> allOf(Scene scene) {
        List<Motion> motions = scene.instances().stream()
                .map(Instance::motion)
                .filter(Objects::nonNull)
                .toList();
        Map<Motion, MotionRange> ranges = new HashMap<>();
        Pose pose = new Pose(scene.animation());
        double seconds = scene.animation().seconds();
        for (int i = 0; i <= SAMPLES && !motions.isEmpty(); i++) {
            // At its very end, the animation has already started again.
            pose.moveTo(Math.nextDown(seconds) * i / SAMPLES);
            motions.forEach(motion -> ranges.merge(motion, in(pose, motion), MotionRange::union));
        }
        return ranges;
    }

    private static MotionRange in(Pose pose, Motion motion) {
        Matrix4d transform = motion.transformOf(0, pose, new Matrix4d());
        Vector3d axes = transform.getScale(new Vector3d());
        Bounds bounds = motion.boundsIn(pose);
        return new MotionRange(
                bounds.grownBy(MARGIN * bounds.diagonal()),
                (float) axes.get(axes.maxComponent()),
                transform.determinant3x3() < 0);
    }

    private MotionRange union(MotionRange other) {
        MotionRange larger = other.scale > scale ? other : this;
        return new MotionRange(bounds.union(other.bounds), larger.scale, larger.mirrored);
    }
}
