package wattframe.render.mesh.gpu;

import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.gl.Program;
import wattframe.gl.Texture;
import wattframe.scene.Deformation;
import wattframe.scene.Motion;
import wattframe.scene.animation.Pose;

/** One view's pose of the scene: the boxes of what moves, and the joints and weights that pose it on the GPU. */
public final class ScenePose implements AutoCloseable {
    /** These are the boxes of all drawables, as they now stand. */
    public final PackedBounds boxes;

    private final GpuScene scene;
    private final Pose pose;

    /** This has the first texel of each drawable that moves. */
    private final int[] firstTexels;

    private final float[] data;
    private final @Nullable Texture texture;
    private final Matrix4d transform = new Matrix4d();
    private long version;

    public ScenePose(Gl gl, GpuScene scene) {
        this.scene = scene;
        pose = new Pose(scene.animation);
        boxes = scene.moves() ? new PackedBounds(scene.drawables) : scene.boxes;
        firstTexels = new int[scene.moves() ? scene.drawables.size() : 0];
        int texels = 1;
        for (int drawable : scene.moving) {
            firstTexels[drawable] = texels;
            Motion motion = motionOf(drawable);
            texels += 3 * motion.joints().size()
                    + 1
                    + motion.mesh().deformation().targets().size();
        }
        data = DataTexture.storage(texels);
        pack();
        texture = scene.moves() ? DataTexture.upload(gl, "pose", data) : null;
    }

    public void moveTo(double time) {
        if (texture != null && pose.moveTo(time)) {
            version++;
            pack();
            texture.replace(data);
        }
    }

    /** Returns a number that changes whenever the pose does. */
    public long version() {
        return version;
    }

    /** Sets what {@code common/pose.glsl} reads of a drawable, if it moves. */
    public void bind(Program program, int drawable) {
        Motion motion = scene.drawables.get(drawable).motion();
        if (motion != null && texture != null) {
            program.bind("poseData", texture);
            program.set("firstJointTexel", firstTexels[drawable]);
            program.set(
                    "firstWeightTexel",
                    firstTexels[drawable] + 3 * motion.joints().size());
            scene.drawables.get(drawable).mesh().bindMorphTargets(program);
        }
    }

    /** Returns how many texels a vertex of a drawable reads, to be posed. */
    public int readsPerVertex(int drawable) {
        Motion motion = scene.drawables.get(drawable).motion();
        if (motion == null) {
            return 0;
        }
        int weighted =
                (int) data[4 * (firstTexels[drawable] + 3 * motion.joints().size())];
        return 3 * (weighted + (motion.mesh().deformation().isSkinned() ? Deformation.JOINTS_PER_VERTEX : 1));
    }

    private void pack() {
        for (int drawable : scene.moving) {
            Motion motion = motionOf(drawable);
            boxes.set(drawable, motion.boundsIn(pose));
            int at = 4 * firstTexels[drawable];
            for (int joint = 0; joint < motion.joints().size(); joint++) {
                motion.transformOf(joint, pose, transform);
                for (int i = 0; i < 12; i++) {
                    data[at++] = (float) transform.getRowColumn(i / 4, i % 4);
                }
            }
            int weighted = 0;
            for (int target = 0; target < motion.mesh().deformation().targets().size(); target++) {
                float weight = motion.weightOf(target, pose);
                if (weight != 0) {
                    weighted++;
                    data[at + 4 * weighted] = target;
                    data[at + 4 * weighted + 1] = weight;
                }
            }
            data[at] = weighted;
            data[at + 1] = motion.mesh().vertexCount();
        }
    }

    private Motion motionOf(int drawable) {
        return Objects.requireNonNull(scene.drawables.get(drawable).motion());
    }

    @Override
    public void close() {
        if (texture != null) {
            texture.close();
        }
    }
}
