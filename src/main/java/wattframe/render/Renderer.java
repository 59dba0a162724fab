package wattframe.render;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.Sun;

/** Draws a scene at any blend of the six effects' levels, and reports what it drew. */
public final class Renderer implements AutoCloseable {
    private static final Quality PROBE_QUALITY =
            Quality.of(Effects.SPACE.parse("ssr=min,metals=mid").asBlend());
    private static final int PROBE_SHADOW_MAP = 1024;
    /** Areas and hints change slowly, and the governor smooths them anyway. */
    private static final int FRAMES_PER_COVERAGE = 4;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final Owner sizedOwner = new Owner();
    private final Shaders shaders;
    private final List<Pass> radiancePasses;
    private final List<Pass> passes;
    private final CoveragePass coverage;
    private final List<String> passNames;
    private final StatsQueue stats;
    private GpuScene scene;
    private Sized sized;
    private Foveation foveation = Foveation.NONE;
    private Gaze gaze = Gaze.CENTRE;
    private @Nullable ColourPass colour;
    private long frameNumber;
    private long coverageDue;

    /** What must be made anew for another size or scene. */
    private record Sized(Frame frame, Reference reference) {}

    public Renderer(Gl gl, Scene source, Size size) {
        this.gl = gl;
        shaders = owner.own(new Shaders(gl));
        radiancePasses = List.of(
                new ShadowPass(),
                new GeometryPass(),
                new SkyPass(shaders),
                new ShadingPass(shaders),
                new MetalsPass(shaders),
                owner.own(new LightsPass(gl, shaders)),
                new ReflectionTracePass(shaders),
                new ReflectionResolvePass(shaders),
                new BlendedPass(shaders));
        List<Pass> displayPasses = List.of(new ToneMapPass(shaders), new FxaaPass(shaders), new UpscalePass(shaders));
        passes = Stream.concat(radiancePasses.stream(), displayPasses.stream()).toList();
        coverage = owner.own(new CoveragePass(gl, shaders));
        passNames = Stream.concat(passes.stream(), Stream.of(coverage))
                .map(Pass::name)
                .toList();
        stats = owner.own(new StatsQueue(gl));
        scene = upload(source);
        sized = allocate(size);
    }

    /** Issues one frame. It neither waits for the GPU nor allocates on it. */
    public void render(Camera camera, Blend blend) {
        render(camera, blend, pass -> {});
    }

    /** Also tells a profiler the name of each pass that it has issued; the first one's work includes the culling. */
    public void render(Camera camera, Blend blend, Consumer<String> afterPass) {
        Frame frame = sized.frame();
        frameNumber++;
        frame.foveation = foveation;
        frame.gaze = gaze;
        frame.prepare(camera, blend);
        FrameCounters tally = stats.open();
        frame.tally = tally == null ? WorkCounter.NONE : tally;
        if (tally != null) {
            tally.begin(frame);
        }
        for (int i = 0; i < passes.size(); i++) {
            if (frame.run(passes.get(i), Slice.WHOLE)) {
                afterPass.accept(passNames.get(i));
            }
        }
        if (foveation.recolours()) {
            colourPass().draw(frame.targets.output.texture(), foveation, gaze);
        }
        if (tally != null) {
            if (frameNumber >= coverageDue) {
                frame.run(coverage, Slice.WHOLE);
                coverageDue = frameNumber + FRAMES_PER_COVERAGE;
            }
            tally.end(coverage.results());
            afterPass.accept(passNames.get(passes.size()));
        }
    }

    /** For the frames that follow. {@link #warmUp} then compiles what it needs. */
    public void foveate(Foveation plan) {
        foveation = plan;
    }

    public Foveation foveation() {
        return foveation;
    }

    public void lookAt(Gaze point) {
        gaze = point;
    }

    public Gaze gaze() {
        return gaze;
    }

    /** For each effect that the newest counted frame drew in rings, the pixels that it drew at each level. */
    public Map<Integer, double[]> ringPixels() {
        return stats.ringPixels;
    }

    /** Makes the next frame's areas and hints its own, for a view that does not follow from the last. */
    public void cut() {
        coverageDue = 0;
    }

    /** In the order in which they run. */
    public List<String> passNames() {
        return passNames;
    }

    /** The statistics of the newest frame that the GPU has finished since the last call, if any. */
    public @Nullable FrameStats pollStats() {
        return stats.poll();
    }

    /** Renders a frame and waits for its statistics. */
    public FrameStats renderAndWait(Camera camera, Blend blend) {
        stats.forget();
        cut();
        render(camera, blend);
        return awaitStats();
    }

    /** Waits for the frames under way, of which there must be one, and gives the newest's statistics. */
    public FrameStats awaitStats() {
        gl.finish();
        return Objects.requireNonNull(stats.poll());
    }

    /** The last frame rendered. */
    public Framebuffer output() {
        return finished().framebuffer();
    }

    /** Valid until the scene or the size changes. */
    public Reference reference() {
        return sized.reference();
    }

    public Size size() {
        return sized.frame().targets.size;
    }

    public void resize(Size size) {
        sized = allocate(size);
    }

    public void load(Scene source) {
        scene.close();
        scene = upload(source);
        sized = allocate(size());
    }

    /**
     * Draws every variant once, with nothing culled. Drivers put off much of their compiling until a program's first
     * draw, and that would be a hitch at a change of level or on turning a corner.
     */
    public void warmUp() {
        Size size = size();
        // Small, since the pictures are not wanted.
        resize(new Size(32, 32));
        Vector3d centre = new Vector3d(scene.bounds.centre());
        Camera everything = new Camera(new Vector3d(centre).add(0, 0, 1.2 * scene.bounds.diagonal()), centre, 60);
        for (String setting : List.of("max", "mid", "min", "shading=mid,ssr=min", "shading=min,ssr=mid", "ssr=min")) {
            renderAndWait(everything, Effects.SPACE.parse(setting).asBlend());
        }
        reference().draw(everything);
        reference().errorOfLastFrame();
        resize(size);
    }

    Frame frame() {
        return sized.frame();
    }

    List<Pass> passes() {
        return passes;
    }

    Shaders shaders() {
        return shaders;
    }

    Texture outputTexture() {
        return finished().texture();
    }

    ColourPass colourPass() {
        if (colour == null) {
            colour = sizedOwner.own(new ColourPass(gl, shaders, size()));
        }
        return colour;
    }

    private RenderTargets.Target finished() {
        return foveation.recolours() ? colourPass().shown : sized.frame().targets.output;
    }

    long frameNumber() {
        return frameNumber;
    }

    private GpuScene upload(Scene source) {
        GpuScene uploaded = new GpuScene(gl, shaders, source);
        Sun sun = source.lighting().sun();
        if (sun != null && StaticCasterCulling.isWorthFinding(uploaded)) {
            try (Frame frame = new Frame(gl, uploaded, new Size(1, 1), List.of(StaticCasterCulling.MAP_SIZE))) {
                frame.prepareWholeShadow(sun);
                frame.run(new ShadowPass(), Slice.WHOLE);
                float[] depths = frame.shadowMap().framebuffer().readDepths();
                uploaded.sunlight.mark(
                        uploaded.drawables, frame.shadow, new DepthPyramid(depths, StaticCasterCulling.MAP_SIZE));
            }
        }
        Vector3fc probe = source.lighting().environment().probe();
        if (probe != null) {
            Size faceSize = new Size(EnvironmentMaps.RADIANCE_EDGE, EnvironmentMaps.RADIANCE_EDGE);
            try (Frame frame = new Frame(gl, uploaded, faceSize, List.of(PROBE_SHADOW_MAP))) {
                uploaded.environment.capture(face -> {
                    frame.view.aim(probe, face.forward(), face.up(), 90, 1, uploaded.bounds);
                    frame.prepareAimed(PROBE_QUALITY);
                    frame.run(radiancePasses);
                    return frame.targets.lit;
                });
            }
        }
        gl.checkErrors();
        return uploaded;
    }

    private Sized allocate(Size size) {
        sizedOwner.close();
        colour = null;
        stats.forget();
        cut();
        Frame live = sizedOwner.own(new Frame(gl, scene, size, Quality.SHADOW_MAP_SIZES));
        Frame best = sizedOwner.own(new Frame(gl, scene, size, Quality.SHADOW_MAP_SIZES));
        ErrorPass error = sizedOwner.own(new ErrorPass(gl, shaders, size));
        gl.checkErrors();
        return new Sized(live, new Reference(live, best, passes, error));
    }

    @Override
    public void close() {
        sizedOwner.close();
        scene.close();
        owner.close();
    }
}
