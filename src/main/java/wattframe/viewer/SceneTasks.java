package wattframe.viewer;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Bakes;
import wattframe.asset.PanoramaFile;
import wattframe.io.Decimal;
import wattframe.scene.Scene;
import wattframe.session.PlanTask;
import wattframe.task.Progress;

/** The slow work on scenes, which goes on beside the frames: loading, then baking, then planning foveation. */
final class SceneTasks implements AutoCloseable {
    final List<Path> shipped;

    private final InteractiveRun run;
    private final Progress progress;
    private final StageProgress planProgress;
    private final Queue<String> requests = new ArrayDeque<>();
    private SceneSource source;
    private @Nullable SceneLoadTask loading;
    private @Nullable BakeTask baking;
    private @Nullable PlanTask planning;

    SceneTasks(InteractiveRun run, SceneSource source) {
        this.run = run;
        this.source = source;
        progress = run.session.progress();
        planProgress = new StageProgress("", progress);
        shipped = source.installation().sceneLoader(progress).shippedScenes();
    }

    static String nameOf(Path shippedScene) {
        return String.valueOf(shippedScene.getFileName()).replace(".json", "");
    }

    boolean isShowing(Path shippedScene) {
        return source.scene().equals(shippedScene.toString()) || source.scene().equals(nameOf(shippedScene));
    }

    SceneSource source() {
        return source;
    }

    /** Opens a scene, or lights this one with a panorama, after any that were asked for before. */
    void request(String file) {
        requests.add(file);
    }

    @Nullable
    SceneLoadTask loading() {
        return loading;
    }

    /** While it is, the machine's watts are not the frames' alone. */
    boolean isBusy() {
        return loading != null || baking != null || planning != null;
    }

    boolean isPlanning() {
        return planning != null;
    }

    /** Returns empty if nothing is being done to the scene. */
    String status() {
        if (planning != null) {
            return Decimal.format("Planning foveation: %.0f%%", 100 * planProgress.share());
        }
        return baking == null ? "" : scene().splats() == null ? "Bouncing light" : "Ranking splats";
    }

    /** Returns a load that has ended, once. */
    @Nullable
    SceneLoadTask takeLoaded() {
        SceneLoadTask running = loading;
        if (running == null && !requests.isEmpty()) {
            loading = new SceneLoadTask(source.afterDropping(requests.remove()), progress);
        } else if (running != null && running.isDone()) {
            loading = null;
            // A scene that has been asked for since would only replace this one.
            return requests.stream().allMatch(PanoramaFile::isNameOfOne) || isRelighting(running) ? running : null;
        }
        return null;
    }

    boolean isRelighting(SceneLoadTask task) {
        return task.source().scene().equals(source.scene());
    }

    /** Starts what the session's scene still needs. */
    void start(SceneSource of) {
        close();
        source = of;
        if (Bakes.areAwaitedBy(scene())) {
            baking = new BakeTask(source.installation().bakes(), scene(), progress);
        }
        startPlanning();
    }

    /** Draws for the planner in the time between frames. */
    void serve() {
        if (planning != null) {
            run.betweenFrames(planning::serveFor);
        }
    }

    /** Puts what is finished into force. Other views of the scene are closed first. */
    void applyFinished(Runnable closeViews) {
        if (baking != null && baking.isDone()) {
            Stopwatch watch = new Stopwatch();
            stopPlanning();
            closeViews.run();
            run.session.viewport().replaceBaked(baking.await());
            baking = null;
            startPlanning();
            run.leaveOut(watch.seconds());
        }
        if (planning != null && planning.isDone() && baking == null) {
            run.foveate(planning);
            planning = null;
        }
    }

    private void startPlanning() {
        if (run.session.foveator().plan().isNone()) {
            planning = run.session.startPlanning(planProgress);
        }
    }

    private void stopPlanning() {
        if (planning != null) {
            planning.close();
            planning = null;
        }
    }

    private Scene scene() {
        return run.session.scenario().loaded().scene();
    }

    /** Abandons the work on the present scene. */
    @Override
    public void close() {
        stopPlanning();
        if (baking != null) {
            baking.close();
            baking = null;
        }
    }
}
