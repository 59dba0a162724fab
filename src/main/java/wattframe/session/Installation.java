package wattframe.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import wattframe.asset.Bakes;
import wattframe.asset.SceneLoader;
import wattframe.asset.lighting.BounceStore;
import wattframe.asset.ranking.RankingStore;
import wattframe.asset.worker.ImportStore;
import wattframe.calibrate.ProfileStore;
import wattframe.clocks.ClockStore;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Shaders;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.meter.Sensors;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.splat.SplatBackend;
import wattframe.render.view.Supersampler;
import wattframe.scene.Scene;
import wattframe.stored.Format1;
import wattframe.task.Background;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;
import wattframe.window.Context;

/**
 * The renderer that a command uses, and where its files are.
 *
 * @param root holds what ships with Wattframe
 * @param home holds the user's own profiles and samples
 */
public record Installation(Backend backend, Path root, Path home) {
    private static final Backend BILINEAR = MeshBackend.withBilinearUpscale();

    private static final Backend SPLATS = new SplatBackend();

    /**
     * A scene, and what is to be seen of it.
     *
     * @param setting one of the backend that draws it
     * @param samples how many jittered frames to average
     */
    public record Shot(Scene scene, FrameInput input, Setting setting, int samples) {
        public Shot(Scene scene, FrameInput input, Setting setting) {
            this(scene, input, setting, 1);
        }

        private Image draw(Gl gl, Renderer renderer, Size size, Owner owner) {
            if (samples == 1) {
                RenderView view = owner.own(renderer.newView(size, false));
                view.render(input, setting.asBlend());
                return view.output().readImage();
            }
            Supersampler sampler =
                    owner.own(new Supersampler(gl, owner.own(new Shaders(gl, List.of())), renderer, size));
            sampler.begin(input, setting.asBlend(), ViewExtension.NONE);
            while (sampler.samples() < samples) {
                sampler.drawSlice();
            }
            return sampler.output().readImage();
        }
    }

    /** The launcher gives the root, and {@code WATTFRAME_HOME} or the platform the per-user folder. */
    public static Installation current() {
        Path user = Path.of(System.getProperty("user.home"));
        Path home = folderIn("WATTFRAME_HOME").orElseGet(() -> switch (Platform.get()) {
            case WINDOWS -> folderIn("LOCALAPPDATA").orElse(user).resolve("Wattframe");
            case MACOSX -> user.resolve("Library/Application Support/Wattframe");
            default ->
                folderIn("XDG_DATA_HOME").orElse(user.resolve(".local/share")).resolve("wattframe");
        });
        return new Installation(new MeshBackend(), Path.of(System.getProperty("wattframe.root", "")), home);
    }

    /** Returns the same, with the renderer whose levels of resolution are the paper's. */
    public Installation withBilinearUpscale() {
        return new Installation(BILINEAR, root, home);
    }

    public Installation withSplats() {
        return new Installation(SPLATS, root, home);
    }

    /** Returns this for a scene of meshes, and the splat renderer's for one of splats. */
    public Installation suiting(Scene scene) {
        return scene.splats() == null ? this : withSplats();
    }

    /** Reads options that name effects before the scene is known. It throws only if no kind of scene suits them. */
    public void checkForAnyScene(Consumer<SettingSpace> reader) {
        try {
            reader.accept(backend.space());
        } catch (BadInputException forMeshes) {
            try {
                reader.accept(SPLATS.space());
            } catch (BadInputException forSplats) {
                String other = String.valueOf(forSplats.getMessage());
                throw other.equals(forMeshes.getMessage())
                        ? forMeshes
                        : new BadInputException(forMeshes.getMessage() + ". For splats: " + other, forMeshes);
            }
        }
    }

    public Path scenes() {
        return root.resolve("scenes");
    }

    public SceneLoader sceneLoader(Progress progress) {
        return new SceneLoader(scenes(), new ImportStore(home.resolve("imports")), bakes(), progress);
    }

    public Bakes bakes() {
        return new Bakes(new BounceStore(home.resolve("bounce")), new RankingStore(home.resolve("rankings")));
    }

    public Path models(String backendName) {
        return ofBackend(root.resolve("models"), backendName);
    }

    public Path trainingSamples() {
        return ofBackend(home.resolve("training"), backend.name());
    }

    public ProfileStore profiles() {
        return new ProfileStore(home.resolve("profiles"));
    }

    Path sceneMemories() {
        return home.resolve("learned");
    }

    public ClockStore clocks() {
        return new ClockStore(home.resolve("clocks"), root.resolve("models/clocks.json"), Sensors.ofThisMachine());
    }

    /** Draws one picture, with no meter and no reference. The renderer starts while the scene is still loading. */
    public Image shoot(@Nullable String gpu, Supplier<Shot> loading, Size size) {
        CompletableFuture<Shot> loaded = Background.start("wattframe-loader", loading);
        try (Context context = Context.offscreen(gpu);
                Owner owner = new Owner()) {
            context.gl().requireRoomFor(size);
            Renderer early = loaded.isDone() ? null : owner.own(backend.newRenderer(context.gl()));
            Shot shot = Background.await(loaded);
            Backend needed = suiting(shot.scene()).backend;
            Renderer renderer =
                    early != null && needed.equals(backend) ? early : owner.own(needed.newRenderer(context.gl()));
            renderer.load(shot.scene());
            Image picture = shot.draw(context.gl(), renderer, size, owner);
            context.gl().checkErrors();
            return picture;
        } catch (UnavailableException noOpenGl) {
            // A mistake in the scene is the user's to mend, and is told first.
            Background.await(loaded);
            throw noOpenGl;
        }
    }

    /** Release 1 had one backend, whose files keep their place. Any other's are in a folder of its name. */
    private static Path ofBackend(Path folder, String backendName) {
        return folder.resolve(backendName.equals(Format1.BACKEND) ? "" : backendName);
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
