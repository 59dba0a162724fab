package wattframe.session;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Bakes;
import wattframe.engine.FrameRecord;
import wattframe.governor.Goal;
import wattframe.governor.Prospects;
import wattframe.image.Size;
import wattframe.render.foveation.Foveation;
import wattframe.report.Scatter;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.task.Progress;

/**
 * Keeps an interactive run as a benchmark's results. Each segment under one policy and goal is a run. A folder holds
 * one scene at one size, so each further one gets a folder inside the first.
 */
public final class LiveLog {
    /** Shorter segments are a slider or a window's edge on its way somewhere. */
    private static final double SHORTEST_SECONDS = 1;

    private final OutputFolder out;
    private final Session session;
    private final Bakes bakes;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable RunSegment segment;

    private record Part(
            Scenario scenario,
            Size size,
            Foveation foveation,
            ResultFolder folder,
            List<RunSegment> segments,
            AtomicReference<@Nullable Prospects> prospects) {}

    public LiveLog(OutputFolder out, Session session, Bakes bakes) {
        this.bakes = bakes;
        this.out = out;
        this.session = session;
    }

    public void add(NamedPolicy policy, Goal goal, FrameRecord frame, @Nullable Prospects prospects) {
        Scenario scenario = session.scenario();
        Size size = session.viewport().size();
        if (segment == null || !segment.isOf(scenario, size) || !segment.isUnder(policy, goal)) {
            segment = new RunSegment(scenario, size, policy, goal, frame.time());
        }
        boolean wasKept = segment.seconds() >= SHORTEST_SECONDS;
        // The summary corrects a prediction that the policy did not, and must not correct one twice.
        boolean isCorrected = policy.name().equals(PolicyName.ADAPTIVE.toString());
        segment.add(
                frame,
                isCorrected || prospects == null
                        ? session.wattsAtMax(prospects)
                        : prospects.watts(session.space().best()));
        if (!wasKept && segment.seconds() >= SHORTEST_SECONDS) {
            keep(segment);
        }
        if (segment.seconds() >= SHORTEST_SECONDS) {
            newest().folder().offerCheckpoint();
            newest().prospects().set(prospects);
        }
    }

    /**
     * Scores a frame of each second and writes everything. It loads each scene again.
     *
     * @param skipScoring whether to leave the frames unscored
     */
    public void finish(boolean skipScoring, Progress progress) {
        if (parts.isEmpty() && segment != null) {
            keep(segment);
        }
        // The logs come first, so that an interruption of the scoring loses nothing else.
        for (Part part : parts) {
            Prospects last = part.prospects().get();
            if (last != null) {
                part.folder()
                        .addScatter(Scatter.of(
                                session.space(),
                                Scatter.Source.PREDICTED,
                                session.renderer().meter().kind(),
                                last::watts,
                                last::error));
            }
            if (skipScoring) {
                part.folder().writeStopped();
            } else {
                part.folder().write(false);
            }
        }
        for (Part part : skipScoring ? List.<Part>of() : parts) {
            session.viewport().resize(part.size());
            session.foveator().apply(part.foveation());
            // The scene may have been baked while it was on show.
            session.renderer().load(bakes.withKept(part.scenario().loaded().scene()));
            part.segments().forEach(kept -> kept.score(session.viewport(), progress));
            part.folder().write(true);
        }
    }

    public boolean isEmpty() {
        return segment == null;
    }

    private void keep(RunSegment kept) {
        if (parts.isEmpty() || !kept.isOf(newest().scenario(), newest().size())) {
            if (!parts.isEmpty()) {
                newest().folder().checkpointSoon();
            }
            ResultFolder folder = out.openPart(session.conditions(kept.scenario, kept.size));
            parts.add(new Part(
                    kept.scenario,
                    kept.size,
                    session.foveator().plan(),
                    folder,
                    new ArrayList<>(),
                    new AtomicReference<>()));
        }
        newest().segments().add(kept);
        newest().folder().add(kept.log);
    }

    private Part newest() {
        return parts.get(parts.size() - 1);
    }
}
