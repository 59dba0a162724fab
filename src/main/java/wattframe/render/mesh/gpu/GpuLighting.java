package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.scene.Bounds;
import wattframe.scene.Lighting;
import wattframe.scene.OcclusionVolume;

/** The scene's point and spot lights and its occlusion volume, as textures. No scene pays for what it lacks. */
public final class GpuLighting implements AutoCloseable {
    static final int LIGHT_NODES_PER_ROW = 256;

    /** Shaders that light a surface are compiled with these. */
    final List<String> defines = new ArrayList<>();

    private final Owner owner = new Owner();
    private final @Nullable Volume occlusion;
    private final @Nullable Volume lightCells;
    private final @Nullable Texture lightNodes;

    /** The grid is the volume's low corner in the world, and its cells in a unit. */
    private record Volume(Texture texture, Vector4fc grid) {}

    GpuLighting(Gl gl, Lighting lighting, Bounds bounds) {
        OcclusionVolume volume = lighting.environment().occlusion();
        if (volume == null) {
            occlusion = null;
        } else {
            defines.add("OCCLUSION_VOLUME");
            Size slice = new Size(volume.width(), volume.height());
            occlusion = new Volume(
                    owner.own(Texture.volume(gl, "occlusion", slice, volume.openness())),
                    new Vector4f(volume.corner(), 1 / volume.cellSize()));
        }
        if (lighting.lights().isEmpty()) {
            lightCells = null;
            lightNodes = null;
        } else {
            defines.add("PUNCTUAL_LIGHTS");
            LightGrid grid = LightGrid.of(lighting.lights(), bounds);
            Size slice = new Size(grid.counts().x, grid.counts().y);
            lightCells = new Volume(
                    owner.own(Texture.volume(gl, "light cells", slice, grid.cells())),
                    new Vector4f(grid.corner(), 1 / grid.cellSize()));
            lightNodes = owner.own(upload(gl, grid.nodes(), lighting.exposure()));
        }
    }

    /** Binds what {@code common/occlusion.glsl} reads. */
    public void bindOcclusion(Program program) {
        if (occlusion != null) {
            program.bind("occlusionVolume", occlusion.texture());
            program.set("occlusionGrid", occlusion.grid());
        }
    }

    /** Binds what {@code common/punctual.glsl} reads. */
    public void bindLights(Program program) {
        if (lightCells != null && lightNodes != null) {
            program.bind("lightCells", lightCells.texture());
            program.bind("lightNodes", lightNodes);
            program.set("lightGrid", lightCells.grid());
        }
    }

    private static Texture upload(Gl gl, List<LightGrid.Node> nodes, float exposure) {
        Size size = new Size(LIGHT_NODES_PER_ROW * LightGrid.NODE_FLOATS / 4, 1 + nodes.size() / LIGHT_NODES_PER_ROW);
        float[] values = new float[4 * size.pixels()];
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).pack(exposure, values, i * LightGrid.NODE_FLOATS);
        }
        return Texture.of(gl, "light nodes", Format.RGBA32F, size, values, Sampling.TEXELS);
    }

    @Override
    public void close() {
        owner.close();
    }
}
