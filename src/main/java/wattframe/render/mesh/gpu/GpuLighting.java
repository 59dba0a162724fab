package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.scene.Bounds;
import wattframe.scene.Lighting;
import wattframe.scene.ProbeGrid;

/** The scene's point and spot lights and its probes, as textures. No scene pays for what it lacks. */
public final class GpuLighting implements AutoCloseable {
    static final int LIGHT_NODES_PER_ROW = 256;

    public final LampAtlas lampAtlas;

    /** Shaders that light a surface are compiled with these. */
    final List<String> defines = new ArrayList<>();

    private final Gl gl;
    private final Lighting lighting;
    private final Owner owner = new Owner();
    private final Owner probeOwner = owner.own(new Owner());
    private final @Nullable Volume lightCells;
    private final @Nullable Texture lightNodes;
    private @Nullable Volume probes;
    private float capturedLuminance;

    /** The grid is the volume's low corner in the world, and its cells in a unit. */
    private record Volume(Texture texture, Vector4fc grid) {}

    GpuLighting(Gl gl, Lighting lighting, Bounds bounds) {
        this.gl = gl;
        this.lighting = lighting;
        lampAtlas = new LampAtlas(lighting.lights(), bounds);
        if (lighting.sun() != null) {
            defines.add("SUN");
        }
        ProbeGrid bounce = lighting.environment().bounce();
        if (bounce != null) {
            defines.add("PROBES");
            replaceProbes(bounce);
        }
        if (lighting.lights().isEmpty()) {
            lightCells = null;
            lightNodes = null;
        } else {
            defines.add("PUNCTUAL_LIGHTS");
            LightGrid grid = LightGrid.of(lighting.lights(), bounds);
            Size slice = new Size(grid.counts().x, grid.counts().y);
            lightCells = new Volume(
                    owner.own(Texture.volume(
                            gl, "light cells", Format.R32F, slice, grid.counts().z, grid.cells(), Sampling.TEXELS)),
                    new Vector4f(grid.corner(), 1 / grid.cellSize()));
            lightNodes = owner.own(upload(grid.nodes()));
        }
    }

    public boolean hasProbes() {
        return probes != null;
    }

    /** Returns the probes' light at the point from which the environment is captured, or zero without them. */
    public float capturedLuminance() {
        return capturedLuminance;
    }

    /** Only a scene that was loaded with probes reads them. */
    public void replaceProbes(ProbeGrid grid) {
        float[] texels = new float[grid.probes().length];
        for (int i = 0; i < texels.length; i++) {
            int side = i % ProbeGrid.FLOATS / 3;
            texels[3 * (side * grid.count() + i / ProbeGrid.FLOATS) + i % 3] = lighting.exposure() * grid.probes()[i];
        }
        probeOwner.close();
        Size slice = new Size(grid.width(), grid.height());
        probes = new Volume(
                probeOwner.own(Texture.volume(
                        gl,
                        "probes",
                        Format.RGB9_E5,
                        slice,
                        ProbeGrid.SIDES * grid.depth(),
                        texels,
                        Sampling.BILINEAR)),
                new Vector4f(grid.corner(), 1 / grid.cellSize()));
        Vector3f colour =
                grid.colourAt(Objects.requireNonNullElse(lighting.environment().probe(), grid.corner()));
        capturedLuminance =
                Math.max(1e-6f, lighting.exposure() * (float) ImageError.luminance(colour.x, colour.y, colour.z));
    }

    /** Binds what {@code common/ambient.glsl} reads of the probes, and what {@code common/punctual.glsl} reads. */
    public void bind(Program program) {
        if (probes != null) {
            program.bind("probeVolume", probes.texture());
            program.set("probeGrid", probes.grid());
            program.set("perCapturedLuminance", 1 / capturedLuminance);
        }
        if (lightCells != null && lightNodes != null) {
            program.bind("lightCells", lightCells.texture());
            program.bind("lightNodes", lightNodes);
            program.set("lightGrid", lightCells.grid());
        }
    }

    private Texture upload(List<LightGrid.Node> nodes) {
        Size size = new Size(LIGHT_NODES_PER_ROW * LightGrid.NODE_FLOATS / 4, 1 + nodes.size() / LIGHT_NODES_PER_ROW);
        float[] values = new float[4 * size.pixels()];
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).pack(lighting.exposure(), lampAtlas, values, i * LightGrid.NODE_FLOATS);
        }
        return Texture.of(gl, "light nodes", Format.RGBA32F, size, values, Sampling.TEXELS);
    }

    @Override
    public void close() {
        owner.close();
    }
}
