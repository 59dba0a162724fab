package wattframe.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import wattframe.asset.SceneLoader;
import wattframe.asset.lighting.BounceStore;
import wattframe.asset.worker.ImportStore;
import wattframe.calibrate.ProfileStore;
import wattframe.clocks.ClockStore;
import wattframe.frame.Setting;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.meter.Sensors;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.mesh.MeshBackend;
import wattframe.scene.Scene;
import wattframe.stored.Format1;
import wattframe.task.Background;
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

    /** A scene, and what is to be seen of it. */
    public record Shot(Scene scene, FrameInput input) {}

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

    public Path scenes() {
        return root.resolve("scenes");
    }

    public SceneLoader sceneLoader(Progress progress) {
        return new SceneLoader(scenes(), new ImportStore(home.resolve("imports")), bounces(), progress);
    }

    public BounceStore bounces() {
        return new BounceStore(home.resolve("bounce"));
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
    public Image shoot(@Nullable String gpu, Supplier<Shot> loading, Setting setting, Size size) {
        CompletableFuture<Shot> shot = Background.start("wattframe-loader", loading);
        try (Context context = Context.offscreen(gpu);
                Renderer renderer = backend.newRenderer(context.gl())) {
            context.gl().requireRoomFor(size);
            renderer.load(Background.await(shot).scene());
            try (RenderView view = renderer.newView(size, false)) {
                view.render(Background.await(shot).input(), setting.asBlend());
                context.gl().checkErrors();
                return view.output().readImage();
            }
        } catch (UnavailableException noOpenGl) {
            // A mistake in the scene is the user's to mend, and is told first.
            Background.await(shot);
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
