package wattframe.render.mesh;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.cull.DepthPyramid;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.cull.StaticCasterCulling;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.EnvironmentMaps;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.pass.BlendedPass;
import wattframe.render.mesh.pass.Frame;
import wattframe.render.mesh.pass.FxaaPass;
import wattframe.render.mesh.pass.GeometryPass;
import wattframe.render.mesh.pass.LightsPass;
import wattframe.render.mesh.pass.MetalsPass;
import wattframe.render.mesh.pass.Pass;
import wattframe.render.mesh.pass.ReflectionResolvePass;
import wattframe.render.mesh.pass.ReflectionTracePass;
import wattframe.render.mesh.pass.ShadingPass;
import wattframe.render.mesh.pass.ShadowPass;
import wattframe.render.mesh.pass.SkyPass;
import wattframe.render.mesh.pass.ToneMapPass;
import wattframe.render.mesh.pass.UpscalePass;
import wattframe.scene.Scene;
import wattframe.scene.Sun;

/** The passes in the order in which they run, and the scene that they draw. */
final class MeshRenderer implements Renderer {
    private static final Blend PROBE_BLEND =
            Effects.SPACE.parse("ssr=min,metals=mid").asBlend();
    private static final int PROBE_SHADOW_MAP = 1024;

    /** These passes add up the scene's light, and the rest turn it into a picture. */
    final List<Pass> radiancePasses;

    final List<Pass> passes;
    final MeshShaders shaders;
    final Gl gl;
    private final Owner owner = new Owner();
    private final Owner sceneOwner = new Owner();
    private @Nullable GpuScene scene;

    MeshRenderer(Gl gl) {
        this.gl = gl;
        shaders = owner.own(new MeshShaders(gl));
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
        owner.own(sceneOwner);
    }

    @Override
    public void load(Scene source) {
        scene = null;
        sceneOwner.close();
        GpuScene uploaded = sceneOwner.own(new GpuScene(gl, shaders, source));
        Sun sun = source.lighting().sun();
        if (sun != null && StaticCasterCulling.isWorthFinding(uploaded)) {
            findSunlitTriangles(uploaded, sun);
        }
        Vector3fc probe = source.lighting().environment().probe();
        if (probe != null) {
            captureEnvironment(uploaded, probe);
        }
        scene = uploaded;
    }

    @Override
    public RenderView newView(Size size, boolean counted) {
        return new MeshView(
                this, new Frame(gl, shaders, Objects.requireNonNull(scene), size, Effects.SHADOWS.mapSizes()), counted);
    }

    /** Nothing in a scene of meshes moves. */
    @Override
    public boolean showsSame(FrameInput first, FrameInput second) {
        return first.camera().equals(second.camera());
    }

    private void findSunlitTriangles(GpuScene uploaded, Sun sun) {
        int edge = StaticCasterCulling.MAP_SIZE;
        try (Frame frame = new Frame(gl, shaders, uploaded, new Size(1, 1), List.of(edge))) {
            frame.aimAtWholeScene(sun);
            frame.run(new ShadowPass(), Slice.WHOLE);
            new StaticCasterCulling()
                    .mark(
                            uploaded,
                            frame.shadow,
                            new DepthPyramid(frame.shadowMap().framebuffer().readDepths(), edge));
        }
    }

    private void captureEnvironment(GpuScene uploaded, Vector3fc probe) {
        Size faceSize = new Size(EnvironmentMaps.RADIANCE_EDGE, EnvironmentMaps.RADIANCE_EDGE);
        try (Frame frame = new Frame(gl, shaders, uploaded, faceSize, List.of(PROBE_SHADOW_MAP))) {
            uploaded.environment.capture(face -> {
                frame.view.aim(probe, face.forward(), face.up(), 90, 1, uploaded.bounds);
                frame.cull();
                frame.setLevels(PROBE_BLEND, ViewExtension.NONE);
                frame.run(radiancePasses);
                return frame.targets.lit;
            });
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
