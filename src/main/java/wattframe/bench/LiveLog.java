package wattframe.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredRenderer;
import wattframe.governor.Goal;
import wattframe.governor.Prospects;
import wattframe.image.Size;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.report.Scatter;
import wattframe.task.Progress;

/**
 * Keeps an interactive run as a benchmark's results. Each stretch under one policy and goal is a run. A folder holds
 * one scene at one size, so each further one gets a folder inside the first.
 */
public final class LiveLog {
    /** Shorter stretches are a slider or a window's edge on its way somewhere. */
    private static final double SHORTEST_SECONDS = 1;

    private final Path root;
    private final MeteredRenderer rig;
    private final double idleWatts;
    private final Progress progress;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable RunSegment segment;

    private record Part(
            Scenario scenario,
            Size size,
            Foveation foveation,
            ResultFolder folder,
            Checkpoints checkpoints,
            List<RunSegment> segments,
            AtomicReference<@Nullable Prospects> prospects) {
        List<Run> runs() {
            return segments.stream().map(RunSegment::asRun).toList();
        }
    }

    public LiveLog(Path root, MeteredRenderer rig, double idleWatts, Progress progress) {
        this.root = root;
        this.rig = rig;
        this.idleWatts = idleWatts;
        this.progress = progress;
    }

    public void add(
            Scenario scenario, NamedPolicy contender, Goal goal, FrameRecord frame, @Nullable Prospects prospects) {
        Size size = rig.renderer().size();
        if (segment == null || !segment.isOf(scenario, size, contender, goal)) {
            segment = new RunSegment(scenario, size, contender, goal, frame.time());
        }
        boolean wasKept = segment.seconds() >= SHORTEST_SECONDS;
        segment.add(frame);
        if (!wasKept && segment.seconds() >= SHORTEST_SECONDS) {
            keep(segment);
        }
        if (segment.seconds() >= SHORTEST_SECONDS) {
            newest().checkpoints().offer(newest()::runs);
            newest().prospects().set(prospects);
        }
    }

    /**
     * Scores a frame of each second and writes everything. It loads each scene into the rig again.
     *
     * @param skipScoring whether to leave the frames unscored
     */
    public void finish(boolean skipScoring) {
        if (parts.isEmpty() && segment != null) {
            keep(segment);
        }
        // The logs first, so that an interruption of the scoring loses nothing else.
        for (Part part : parts) {
            part.checkpoints().await();
            Prospects last = part.prospects().get();
            if (last != null) {
                part.folder()
                        .addScatter(Scatter.of(
                                Effects.SPACE,
                                Scatter.Source.PREDICTED,
                                rig.meter().kind(),
                                last::watts,
                                last::error));
            }
            part.folder().write(part.runs(), false);
        }
        for (Part part : skipScoring ? List.<Part>of() : parts) {
            rig.renderer().resize(part.size());
            rig.renderer().foveate(part.foveation());
            rig.load(part.scenario().loaded().scene());
            part.segments().forEach(kept -> kept.score(rig, progress));
            part.folder().write(part.runs(), true);
        }
    }

    private void keep(RunSegment kept) {
        if (parts.isEmpty() || !kept.isOf(newest().scenario(), newest().size())) {
            ResultFolder folder = new ResultFolder(
                    parts.isEmpty() ? root : root.resolve("part-" + (parts.size() + 1)),
                    RunConditions.live(rig, kept.scenario, idleWatts));
            parts.add(new Part(
                    kept.scenario,
                    kept.size,
                    rig.renderer().foveation(),
                    folder,
                    new Checkpoints(folder, progress),
                    new ArrayList<>(),
                    new AtomicReference<>()));
        }
        newest().segments().add(kept);
    }

    private Part newest() {
        return parts.get(parts.size() - 1);
    }
}
