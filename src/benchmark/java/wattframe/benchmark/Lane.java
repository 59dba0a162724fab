package wattframe.benchmark;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import wattframe.gl.Gl;
import wattframe.io.AtomicFile;
import wattframe.scene.Camera;
import wattframe.window.Context;

/** An entrant on a thread and in a context of its own, so that neither engine disturbs the other's OpenGL state. */
final class Lane implements AutoCloseable {
    /** It is a daemon, so that an entrant that fails to start does not keep the benchmark from exiting. */
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "lane");
        daemon.setDaemon(true);
        return daemon;
    });

    private final Context context = call(() -> Context.offscreen(null));
    private final Stopwatch stopwatch = call(() -> new Stopwatch(context.gl()));
    private final Entrant entrant;

    Lane(Function<Gl, Entrant> engine) {
        entrant = call(() -> engine.apply(context.gl()));
    }

    double millisToDraw(Camera camera) {
        return call(() -> stopwatch.millisOf(() -> entrant.draw(camera)));
    }

    void savePicture(Camera camera, Path file) {
        millisToDraw(camera);
        AtomicFile.write(file, call(entrant::picture)::writePng);
    }

    private <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, thread).join();
    }

    @Override
    public void close() {
        stopwatch.close();
        CompletableFuture.runAsync(context::close, thread).join();
        thread.shutdown();
    }
}
