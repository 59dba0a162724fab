package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.gl.Gl;
import wattframe.gl.UniformBlock;
import wattframe.image.Size;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.gpu.AmbientHarmonics;
import wattframe.render.mesh.shadow.ShadowMap;
import wattframe.scene.Lighting;
import wattframe.scene.Sun;

/** Fills the block that {@code common/frame.glsl} declares. */
public final class FrameUniforms implements AutoCloseable {
    private static final int HARMONICS_START = 76;

    /** A model may be in any unit, so contact occlusion reaches a share of its size. */
    private static final float CONTACT_RADIUS = 0.025f;

    private static final int FLOATS = HARMONICS_START + AmbientHarmonics.FLOATS;
    private static final Sun NO_SUN = new Sun(new Vector3f(0, 1, 0), new Vector3f());

    private final UniformBlock block;
    private final float[] values = new float[FLOATS];
    private final Matrix4f shadowFromPosition = new Matrix4f();
    private final Vector3f vector = new Vector3f();
    private int cursor;

    FrameUniforms(Gl gl) {
        block = new UniformBlock(gl, "frame uniforms");
    }

    /** Returns a block of zeros for draws outside a frame. OpenGL requires one even if no value of it is used. */
    public static UniformBlock zeros(Gl gl) {
        UniformBlock zeros = new UniformBlock(gl, "zeroed frame uniforms");
        zeros.upload(new float[FLOATS]);
        return zeros;
    }

    void upload(Frame frame) {
        ViewFrustum view = frame.view;
        Size viewport = frame.renderSize;
        Lighting lighting = frame.scene.lighting;
        Sun sun = Objects.requireNonNullElse(lighting.sun(), NO_SUN);
        ShadowMap map = frame.shadows.map();
        float filterSize = SHADOWS.filterSize(frame.level(SHADOWS));

        view.clipFromPosition.get(values, 0);
        map.uvFromPosition(frame.shadows.fit, view.eye, shadowFromPosition).get(values, 16);
        cursor = 32;
        put(view.rayThrough(-1, -1, vector), view.near);
        put(view.right.mul(2 * view.tanHalfWidth / viewport.width(), vector), view.far);
        put(view.up.mul(2 * view.tanHalfHeight / viewport.height(), vector), lighting.exposure());
        put(sun.towardSun(), map.windowWidth() / Math.min(filterSize, map.resolution()));
        put(sun.irradiance().mul(lighting.exposure(), vector), Math.min(sun.shadowDistance(), 2 * view.far));
        put(viewport.width(), viewport.height(), 1f / frame.targets.size.width(), 1f / frame.targets.size.height());
        put(view.eye, map.windowUv() / filterSize);
        put(
                1 / view.near,
                1 / view.far - 1 / view.near,
                frame.lattice.endColumn(),
                frame.lattice.size().height());
        put(frame.scene.bounds.min().sub(view.eye, vector), frame.lattice.stride());
        put(frame.scene.bounds.max().sub(view.eye, vector), frame.visible.detail.angle());

        put(frame.exposureGain, CONTACT_RADIUS * frame.scene.bounds.diagonal(), 0, 0);
        System.arraycopy(frame.scene.environment.harmonics(), 0, values, HARMONICS_START, AmbientHarmonics.FLOATS);
        block.upload(values);
    }

    void bind() {
        block.bind();
    }

    private void put(Vector3fc xyz, float w) {
        put(xyz.x(), xyz.y(), xyz.z(), w);
    }

    private void put(float x, float y, float z, float w) {
        values[cursor++] = x;
        values[cursor++] = y;
        values[cursor++] = z;
        values[cursor++] = w;
    }

    @Override
    public void close() {
        block.close();
    }
}
