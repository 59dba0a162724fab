package wattframe.render.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;

/** Holds a scene in a backend's renderer, with the live picture of it and that picture's reference. */
public final class Viewport implements AutoCloseable {
    /** A driver may compile other code for textures whose sides are powers of two. */
    private static final Size WARM_UP_SIZE = new Size(36, 36);

    private final Gl gl;
    private final Backend backend;
    private final Owner owner = new Owner();
    private final Owner views = new Owner();
    private final Shaders shaders;
    private final Renderer renderer;
    private Scene scene;
    private ViewExtension extension = ViewExtension.NONE;
    private HintScale hintScale = HintScale.NONE;
    private Compositor live;
    private Reference reference;
    private @Nullable Supersampler supersampler;

    @SuppressWarnings("NullAway.Init") // The views are made in a lambda, which NullAway does not follow.
    public Viewport(Gl gl, Backend backend, Scene scene, Size size) {
        this.gl = gl;
        this.backend = backend;
        shaders = owner.own(new Shaders(gl, List.of()));
        renderer = owner.own(backend.newRenderer(gl));
        owner.own(views);
        this.scene = owner.closeIfThrown(() -> replace(scene, size));
    }

    public Gl gl() {
        return gl;
    }

    public Backend backend() {
        return backend;
    }

    public SettingSpace space() {
        return backend.space();
    }

    public Shaders shaders() {
        return shaders;
    }

    public Renderer renderer() {
        return renderer;
    }

    /** The live picture is a new object for each scene and size. */
    public Compositor live() {
        return live;
    }

    /** The reference is a new object for each scene and size. */
    public Reference reference() {
        return reference;
    }

    /** It is made when it is first asked for, and again for each scene and size. */
    public Supersampler supersampler() {
        if (supersampler == null) {
            supersampler = views.own(new Supersampler(gl, shaders, renderer, size()));
        }
        return supersampler;
    }

    public Size size() {
        return live.view().output().size();
    }

    public ViewExtension extension() {
        return extension;
    }

    /** Applies to the frames that follow. {@link #warmUp} then compiles what it needs. */
    public void extend(ViewExtension next) {
        extension = next;
    }

    /** Frees the last scene first, so that the two need not fit together. A failure leaves the empty scene. */
    public void load(Scene next) {
        Size size = size();
        try {
            scene = replace(next, size);
        } catch (RuntimeException | Error failure) {
            scene = replace(Scene.empty(), size);
            throw failure;
        }
    }

    public void resize(Size size) {
        gl.deleteNewObjectsIfThrown(() -> allocate(size));
    }

    /** Takes the same scene with its light baked, or its splats ranked. */
    public void replaceBaked(Scene baked) {
        ProbeGrid bounce = baked.lighting().environment().bounce();
        if (bounce == null) {
            load(baked);
            scaleHints();
        } else {
            replaceBounce(bounce);
        }
    }

    /** Gives the scene its baked light. The pictures start afresh, as after a change of size. */
    public void replaceBounce(ProbeGrid bounce) {
        renderer.replaceBounce(bounce);
        scene = scene.withBounce(bounce);
        resize(size());
    }

    /** Makes another picture of the scene, with no statistics. The caller closes it before the scene changes. */
    public Compositor newPicture() {
        return new Compositor(this, size(), false);
    }

    public void render(FrameInput input, Blend blend) {
        live.render(input, blend, pass -> {});
    }

    /** Renders a frame from nothing, and waits for its statistics. */
    public FrameStats renderAndWait(FrameInput input, Blend blend) {
        live.reset();
        render(input, blend);
        return awaitStats();
    }

    /** Starts the live picture afresh, with the caches that it would have after these frames. */
    public void prime(List<FrameInput> inputs, Blend blend) {
        live.reset();
        live.view().prime(inputs, blend, extension);
        gl.finish();
    }

    /** Waits for the frames under way, of which there must be one, and returns the newest one's statistics. */
    public FrameStats awaitStats() {
        return hintScale.applyTo(live.view().awaitStats());
    }

    /** Returns the statistics of the newest live frame that has finished since the last call, if there is one. */
    public @Nullable FrameStats pollStats() {
        FrameStats stats = live.view().pollStats();
        return stats == null ? null : hintScale.applyTo(stats);
    }

    /** Measures what each level loses of the scene's first view, if the backend's hints need that. */
    public void scaleHints() {
        if (backend.needsHintScale()) {
            hintScale = HintScale.measure(this, FrameInput.of(scene.camera()));
        }
    }

    /** The last live frame is here, as it is shown. */
    public RenderTarget output() {
        return live.output();
    }

    /**
     * Draws every variant once, with nothing culled. Drivers put off much of their compiling until a program's first
     * draw, and that would be a hitch at a change of level or on turning a corner.
     */
    public void warmUp() {
        warmUp(true);
    }

    /** Without {@code transitions}, it leaves out what only blends and measured errors need, which is nearly half. */
    public void warmUp(boolean transitions) {
        Bounds bounds = scene.bounds();
        Vector3d centre = new Vector3d(bounds.centre());
        FrameInput everything =
                FrameInput.of(new Camera(new Vector3d(centre).add(0, 0, 1.2 * bounds.diagonal()), centre, 60));
        SettingSpace space = space();
        List<Blend> blends = new ArrayList<>();
        for (Setting uniform : Stream.of("max", "mid", "min").map(space::parse).toList()) {
            // An effect that can be switched off may change what the other passes draw into.
            Setting toggled = space.setting(effect -> space.cheapest().fragmentShare(effect) > 0
                    ? uniform.level(effect)
                    : uniform.fragmentShare(effect) > 0 ? 2 : 1);
            blends.addAll(List.of(uniform.asBlend(), toggled.asBlend()));
        }
        for (double between : transitions ? List.of(0.5, 1.5) : List.<Double>of()) {
            blends.add(Blend.of(space, effect -> between));
            blends.add(Blend.of(space, effect -> space.cheapest().fragmentShare(effect) > 0 ? between : 2));
        }
        try (Compositor small = new Compositor(this, WARM_UP_SIZE, true)) {
            for (Blend blend : blends) {
                small.render(everything, blend, pass -> {});
                // Frames that pile up go uncounted, and a driver may compile other code for a draw that is counted.
                small.view().awaitStats();
            }
            if (transitions) {
                try (Reference error = new Reference(this, small.view())) {
                    error.errorOfLastFrame();
                }
            }
        }
    }

    private Scene replace(Scene next, Size size) {
        hintScale = HintScale.NONE;
        views.close();
        gl.deleteNewObjectsIfThrown(() -> {
            renderer.load(next);
            allocate(size);
        });
        return next;
    }

    private void allocate(Size size) {
        gl.requireRoomFor(size);
        views.close();
        supersampler = null;
        live = views.own(new Compositor(this, size, true));
        reference = views.own(new Reference(this, live.view()));
        gl.checkErrors();
    }

    @Override
    public void close() {
        owner.close();
    }
}
