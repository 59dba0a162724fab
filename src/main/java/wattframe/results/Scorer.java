package wattframe.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wattframe.gl.Owner;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Ssim;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.view.Compositor;
import wattframe.render.view.Viewport;
import wattframe.task.Progress;

/**
 * The second pass: draws logged frames again beside the reference, so that scoring costs no metered watts. A frame that
 * showed for several ticks is scored against each one's reference.
 */
public final class Scorer {
    /** Each run that is being scored has a view of its own. This many pixels of views take about half a gigabyte. */
    private static final int MOST_PIXELS_AT_ONCE = 8_000_000;
    /** A view's shadow maps take as much memory as this many of its pixels. */
    private static final int OFF_SCREEN_PIXELS = 400_000;

    private final Viewport viewport;
    private final double snapshotTime;
    private final double framesPerSecond;
    private final DoubleFunction<FrameInput> inputAt;

    /** One tick of a frame, so many ticks after the frame was drawn. */
    private record Logged(RunRecording recording, RunRecording.Drawn frame, int age) {
        boolean startsSecond() {
            return frame.startsSecond();
        }
    }

    /**
     * Scores runs up to the given length.
     *
     * @param inputAt gives what would have been drawn at a tick that was skipped
     */
    public Scorer(Viewport viewport, double seconds, double framesPerSecond, DoubleFunction<FrameInput> inputAt) {
        this.framesPerSecond = framesPerSecond;
        this.inputAt = inputAt;
        this.viewport = viewport;
        // The moment is fixed beforehand, so that the pictures flatter no policy.
        snapshotTime = Math.floor(seconds / 2);
    }

    public void score(List<RunRecording> recordings, Progress progress, Runnable afterMoment) {
        int atOnce = Math.max(1, MOST_PIXELS_AT_ONCE / (viewport.size().pixels() + OFF_SCREEN_PIXELS));
        for (int first = 0; first < recordings.size(); first += atOnce) {
            scoreTogether(
                    recordings.subList(first, Math.min(recordings.size(), first + atOnce)), progress, afterMoment);
        }
    }

    private void scoreTogether(List<RunRecording> recordings, Progress progress, Runnable afterMoment) {
        // Runs meet the same input at the same time, and so share the reference, which costs most to draw.
        Map<Long, List<Logged>> byTick = recordings.stream()
                .flatMap(recording -> recording.toScore().stream()
                        .flatMap(frame ->
                                IntStream.range(0, frame.ticks()).mapToObj(age -> new Logged(recording, frame, age))))
                .collect(Collectors.groupingBy(this::tickOf, TreeMap::new, Collectors.toList()));
        try (Owner owner = new Owner();
                Progress.Bar bar = progress.start("Scoring", byTick.size())) {
            Map<RunRecording, Compositor> pictures = new HashMap<>();
            for (List<Logged> moment : byTick.values()) {
                scoreMoment(
                        moment,
                        recording -> pictures.computeIfAbsent(recording, unseen -> owner.own(viewport.newPicture())));
                bar.step();
                afterMoment.run();
            }
        }
    }

    private void scoreMoment(List<Logged> moment, Function<RunRecording, Compositor> pictures) {
        FrameInput input = moment.stream()
                .filter(logged -> logged.age() == 0)
                .map(logged -> logged.frame().input())
                .findFirst()
                .orElseGet(() -> inputAt.apply(tickOf(moment.get(0)) / framesPerSecond));
        viewport.reference().draw(input);
        // SSIM and PSNR are worked out on the CPU, so only for the first frame of each second.
        Image best = moment.stream().anyMatch(Logged::startsSecond)
                ? viewport.reference().readImage()
                : null;
        Image cheapest = moment.stream().anyMatch(this::wantsSnapshot) ? cheapestPicture(input) : null;
        for (Logged logged : moment) {
            Compositor picture = pictures.apply(logged.recording());
            if (logged.age() == 0) {
                if (!logged.recording().keepsEveryFrame()) {
                    // The frames between are not drawn, so its caches would be a second behind.
                    picture.reset();
                }
                picture.render(input, logged.frame().blend(), pass -> {});
            }
            Score score = Score.ofError(viewport.reference().errorOf(picture.view()));
            if (best != null && logged.startsSecond()) {
                Image drawn = picture.output().readImage();
                score = new Score(score.error(), Ssim.between(best, drawn), Psnr.meanSquaredError(best, drawn));
                if (cheapest != null && wantsSnapshot(logged)) {
                    logged.recording().keep(new Snapshot(logged.frame().time(), drawn, best, cheapest));
                }
            }
            logged.recording().score(logged.frame(), logged.age(), score);
        }
    }

    private long tickOf(Logged logged) {
        return Math.round(logged.frame().time() * framesPerSecond) + logged.age();
    }

    private boolean wantsSnapshot(Logged logged) {
        return logged.frame().time() >= snapshotTime && !logged.recording().hasSnapshot();
    }

    private Image cheapestPicture(FrameInput input) {
        viewport.live().reset();
        RenderView plain = viewport.live().view();
        plain.render(input, viewport.space().cheapest().asBlend());
        return plain.output().readImage();
    }
}
