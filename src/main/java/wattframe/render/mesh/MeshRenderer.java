package wattframe.render.mesh;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.UniformBlock;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.LensShift;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.Upscale;
import wattframe.render.mesh.gpu.EnvironmentMaps;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.mesh.pass.BlendedPass;
import wattframe.render.mesh.pass.BloomPass;
import wattframe.render.mesh.pass.CoatingPass;
import wattframe.render.mesh.pass.ContactPass;
import wattframe.render.mesh.pass.Frame;
import wattframe.render.mesh.pass.FrameUniforms;
import wattframe.render.mesh.pass.FxaaPass;
import wattframe.render.mesh.pass.GeometryPass;
import wattframe.render.mesh.pass.MetalsPass;
import wattframe.render.mesh.pass.Pass;
import wattframe.render.mesh.pass.ReconstructionPass;
import wattframe.render.mesh.pass.ReflectionResolvePass;
import wattframe.render.mesh.pass.ReflectionTracePass;
import wattframe.render.mesh.pass.ShadingPass;
import wattframe.render.mesh.pass.ShadowPass;
import wattframe.render.mesh.pass.SkyPass;
import wattframe.render.mesh.pass.ToneMapPass;
import wattframe.render.mesh.pass.UpscalePass;
import wattframe.render.mesh.shadow.SceneShadows;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.scene.animation.Pose;

/** The passes in the order in which they run, and the scene that they draw. */
final class MeshRenderer implements Renderer {
    private static final Blend PROBE_BLEND =
            Effects.SPACE.parse("ssr=min,shadows=mid,metals=mid").asBlend();

    /** These passes add up the scene's light, and the rest turn it into a picture. */
    final List<Pass> radiancePasses;

    final List<Pass> passes;
    final MeshShaders shaders;
    final Gl gl;
    final Pass shadowPass = new ShadowPass();
    final Pass geometryPass;
    private final Upscale upscale;
    private final Set<Optimisation> optimisations;
    private final Owner owner = new Owner();
    private final Owner sceneOwner = new Owner();
    private @Nullable Loaded loaded;

    /** The pose is this class's own, for comparing two times. */
    private record Loaded(GpuScene scene, SceneShadows shadows, Pose pose) {}

    MeshRenderer(Gl gl, Upscale upscale, Set<Optimisation> optimisations) {
        this.optimisations = optimisations;
        this.upscale = upscale;
        this.gl = gl;
        shaders = owner.own(new MeshShaders(gl, optimisations));
        geometryPass = owner.own(new GeometryPass(gl, shaders));
        radiancePasses = List.of(
                shadowPass,
                geometryPass,
                new SkyPass(shaders),
                new ContactPass(shaders),
                new ShadingPass(shaders),
                new CoatingPass(shaders),
                new MetalsPass(shaders),
                new ReflectionTracePass(shaders),
                new ReflectionResolvePass(shaders),
                new ReconstructionPass(shaders),
                new BlendedPass(shaders));
        List<Pass> displayPasses = List.of(
                new BloomPass(shaders), new ToneMapPass(shaders), new FxaaPass(shaders), new UpscalePass(shaders));
        passes = Stream.concat(radiancePasses.stream(), displayPasses.stream()).toList();
        owner.own(sceneOwner);
    }

    @Override
    public void load(Scene source) {
        loaded = null;
        sceneOwner.close();
        GpuScene scene = sceneOwner.own(new GpuScene(gl, shaders, source, optimisations));
        try (UniformBlock zeros = FrameUniforms.zeros(gl)) {
            zeros.bind();
            loaded = new Loaded(scene, sceneOwner.own(SceneShadows.of(gl, scene)), new Pose(source.animation()));
        }
        captureEnvironment();
    }

    @Override
    public void replaceBounce(ProbeGrid bounce) {
        loaded().scene().gpuLighting.replaceProbes(bounce);
        captureEnvironment();
    }

    @Override
    public RenderView newView(Size size, boolean counted) {
        return new MeshView(this, newFrame(size), counted);
    }

    @Override
    public boolean showsSame(FrameInput first, FrameInput second) {
        if (!first.equalsButForTime(second)) {
            return false;
        }
        loaded().pose().moveTo(first.time());
        return !loaded().pose().moveTo(second.time());
    }

    private void captureEnvironment() {
        GpuScene scene = loaded().scene();
        Vector3fc probe = scene.lighting.environment().probe();
        if (probe == null) {
            return;
        }
        if (scene.gpuLighting.hasProbes()) {
            // What is captured would otherwise mirror a sky that the walls hide.
            scene.environment.makeUniform(scene.gpuLighting.capturedLuminance());
        }
        try (Frame frame = newFrame(new Size(EnvironmentMaps.RADIANCE_EDGE, EnvironmentMaps.RADIANCE_EDGE))) {
            // The probes have been brightened for the eye, and the reflections must follow them.
            scene.environment.capture(scene.gpuLighting.capturedLuminance(), face -> {
                frame.view.aim(probe, face.forward(), face.up(), 90, 1, LensShift.NONE, scene.bounds);
                frame.reset();
                frame.setLevels(PROBE_BLEND, ViewExtension.NONE);
                frame.run(radiancePasses);
                return frame.targets.picture;
            });
        }
    }

    private Frame newFrame(Size size) {
        return new Frame(gl, shaders, loaded().scene(), loaded().shadows(), size, upscale);
    }

    private Loaded loaded() {
        return Objects.requireNonNull(loaded);
    }

    @Override
    public void close() {
        owner.close();
    }
}
