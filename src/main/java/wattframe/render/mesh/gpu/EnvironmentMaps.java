package wattframe.render.mesh.gpu;

import java.util.function.Function;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.HdrImage;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;

/** The environment in the four forms that the passes read. All are already multiplied by the exposure. */
public final class EnvironmentMaps implements AutoCloseable {
    static final int PREFILTERED_LEVELS = 6;
    public static final int RADIANCE_EDGE = 128;
    private static final int RADIANCE_LEVELS = 8;
    private static final int HARMONICS_LEVEL = 2;
    private static final int MAX_BACKGROUND_EDGE = 1024;

    // A room of dark materials should still look dark.
    private static final float MAX_GAIN = 4;

    /** The shaders clamp to this, which {@code common/math.glsl} explains. */
    private static final float MAX_RADIANCE = 8192;

    public final Texture background;
    private final Gl gl;
    private final MeshShaders shaders;
    private final Owner owner = new Owner();
    private final Texture radiance;
    private final Texture prefiltered;
    private float[] harmonics = new float[AmbientHarmonics.FLOATS];

    EnvironmentMaps(Gl gl, MeshShaders shaders, Lighting lighting) {
        this.gl = gl;
        this.shaders = shaders;
        HdrImage image = lighting.environment().radiance();
        int edge = Math.max(RADIANCE_EDGE, Math.min(MAX_BACKGROUND_EDGE, Integer.highestOneBit(image.width() / 3)));
        background = owner.own(Texture.cube(gl, "background", Format.RGBA16F, edge, 1, Sampling.BILINEAR));
        radiance = owner.own(
                Texture.cube(gl, "radiance", Format.RGBA16F, RADIANCE_EDGE, RADIANCE_LEVELS, Sampling.NEAREST_MIPMAP));
        prefiltered = owner.own(
                Texture.cube(gl, "prefiltered", Format.RGBA16F, RADIANCE_EDGE, PREFILTERED_LEVELS, Sampling.TRILINEAR));

        Environment environment = lighting.environment();
        float intensity = environment.intensity() * lighting.exposure();
        HdrImage storable = BrightSpots.spread(image, MAX_RADIANCE / intensity);
        if (environment.background() == Environment.Background.PANORAMA) {
            fillFromPanorama(background, storable, intensity);
        }
        fillFromPanorama(radiance, storable, intensity);
        derive();
    }

    /** Replaces the light, though not the background, with the same radiance from all around. */
    public void makeUniform(float level) {
        fillFromPanorama(radiance, HdrImage.uniform(level), 1);
        derive();
    }

    /**
     * Replaces the light, though not the background, with what {@code draw} renders toward each face.
     *
     * @param leastLuminance a capture whose mean is below this is brightened toward it
     */
    public void capture(float leastLuminance, Function<CubeFace, Framebuffer> draw) {
        // Every face must be lit by the old maps, so none is replaced until all six are drawn.
        try (Texture captured =
                Texture.cube(gl, "capture", Format.RGBA16F, RADIANCE_EDGE, RADIANCE_LEVELS, Sampling.NEAREST_MIPMAP)) {
            for (CubeFace face : CubeFace.ALL) {
                Framebuffer drawn = draw.apply(face);
                try (Framebuffer target = Framebuffer.ofCubeFace(gl, captured, face.index(), 0)) {
                    drawn.copyTo(target);
                }
            }
            Program program = shaders.screen("cube_face.frag", "COPY");
            program.use();
            program.set("intensity", leastLuminance > 0 ? gainTo(leastLuminance, captured) : 1);
            program.bind("radianceMap", captured);
            fillFaces(program, radiance, 0);
        }
        derive();
    }

    public float[] harmonics() {
        return harmonics;
    }

    /** Binds what {@code common/importance.glsl} reads. */
    public void bindRadiance(Program program) {
        program.bind("radianceMap", radiance);
        program.set("radianceTexelSolidAngle", (float) (4 * Math.PI / (6 * RADIANCE_EDGE * RADIANCE_EDGE)));
    }

    /** Binds what {@code common/ambient.glsl} reads. */
    public void bindPrefiltered(Program program) {
        program.bind("prefilteredMap", prefiltered);
    }

    private void derive() {
        radiance.generateMipmaps();
        harmonics = AmbientHarmonics.project(radiance, HARMONICS_LEVEL);
        Program program = shaders.screen("cube_face.frag", "PREFILTER");
        program.use();
        bindRadiance(program);
        for (int mip = 0; mip < PREFILTERED_LEVELS; mip++) {
            program.set("roughness", (float) Math.pow(mip / (PREFILTERED_LEVELS - 1.0), 2));
            fillFaces(program, prefiltered, mip);
        }
    }

    private void fillFaces(Program program, Texture cube, int mip) {
        Pipeline.OVERWRITE.apply();
        program.set("faceSize", (float) cube.size(mip).width());
        for (CubeFace face : CubeFace.ALL) {
            try (Framebuffer target = Framebuffer.ofCubeFace(gl, cube, face.index(), mip)) {
                target.bind();
                program.set("directionFromFace", face.directionFromFace());
                shaders.drawScreen();
            }
        }
    }

    private static float gainTo(float luminance, Texture captured) {
        captured.generateMipmaps();
        float[] mean = AmbientHarmonics.project(captured, HARMONICS_LEVEL);
        return (float) Math.max(1, Math.min(MAX_GAIN, luminance / ImageError.luminance(mean[0], mean[1], mean[2])));
    }

    private void fillFromPanorama(Texture cube, HdrImage image, float intensity) {
        Sampling around = new Sampling(Sampling.Filter.BILINEAR, Sampling.Wrap.REPEAT, Sampling.Wrap.CLAMP);
        Size size = new Size(image.width(), image.height());
        try (Texture panorama = Texture.of(gl, "panorama", Format.RGB32F, size, image.rgb(), around)) {
            Program program = shaders.screen("cube_face.frag");
            program.use();
            program.bind("panorama", panorama);
            program.set("intensity", intensity);
            // Enough taps to meet every texel of the panorama, or a small sun could be missed.
            program.set(
                    "tapsEachWay",
                    Math.min(16, 1 + image.width() / (4 * cube.size().width())));
            fillFaces(program, cube, 0);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
