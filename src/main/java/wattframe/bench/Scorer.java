package wattframe.bench;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Setting;
import wattframe.gl.Owner;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Ssim;
import wattframe.render.Crossfade;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.task.Progress;

/** The second pass: draws each logged frame again beside the reference, so that scoring costs no metered watts. */
final class Scorer implements AutoCloseable {
    private final MeteredRenderer rig;
    private final Renderer renderer;
    private final double stillTime;
    private final Owner owner = new Owner();
    private final IdentityHashMap<RunRecording, Crossfade> screens = new IdentityHashMap<>();

    private record Logged(RunRecording flight, int index) {
        FrameRecord frame() {
            return flight.frames().get(index);
        }

        /** SSIM and PSNR are worked out on the CPU, so only for the first frame of each second. */
        boolean isReadBack() {
            return index == 0
                    || (long) frame().time()
                            > (long) flight.frames().get(index - 1).time();
        }
    }

    Scorer(MeteredRenderer rig, Scenario scenario) {
        this.rig = rig;
        renderer = rig.renderer();
        // Fixed beforehand, so that the pictures flatter no policy.
        stillTime = Math.floor(scenario.seconds() / 2);
    }

    void score(Collection<RunRecording> flights, Progress progress, Runnable afterMoment) {
        // Flights meet the same camera at the same time, and so share the reference, which is the dearest to draw.
        Map<Double, List<Logged>> byTime = flights.stream()
                .flatMap(flight -> IntStream.range(0, flight.frames().size()).mapToObj(i -> new Logged(flight, i)))
                .collect(Collectors.groupingBy(logged -> logged.frame().time(), TreeMap::new, Collectors.toList()));
        try (Progress.Bar bar = progress.start("Scoring", byTime.size())) {
            for (List<Logged> moment : byTime.values()) {
                scoreMoment(moment);
                bar.step();
                afterMoment.run();
            }
        }
    }

    private void scoreMoment(List<Logged> moment) {
        Camera camera = moment.get(0).frame().camera();
        Image best = moment.stream().anyMatch(Logged::isReadBack) ? picture(camera, Effects.SPACE.best()) : null;
        Image cheapest = moment.stream().anyMatch(this::wantsStill) ? picture(camera, Effects.SPACE.cheapest()) : null;
        renderer.reference().draw(camera);
        for (Logged logged : moment) {
            screens.computeIfAbsent(logged.flight(), flight -> owner.own(new Crossfade(rig.gl(), renderer)))
                    .render(camera, logged.frame().blend());
            logged.flight().score(logged.index(), scoreLastFrame(logged, best, cheapest));
        }
    }

    private Score scoreLastFrame(Logged logged, @Nullable Image best, @Nullable Image cheapest) {
        double error = renderer.reference().errorOfLastFrame();
        if (best == null || !logged.isReadBack()) {
            return Score.ofError(error);
        }
        Image drawn = renderer.output().readImage();
        if (cheapest != null && wantsStill(logged)) {
            logged.flight().keep(new Snapshot(logged.frame().time(), drawn, best, cheapest));
        }
        return new Score(error, Ssim.between(best, drawn), Psnr.meanSquaredError(best, drawn));
    }

    private boolean wantsStill(Logged logged) {
        return logged.frame().time() >= stillTime && !logged.flight().hasStill();
    }

    private Image picture(Camera camera, Setting setting) {
        Foveation plan = renderer.foveation();
        renderer.foveate(Foveation.NONE);
        renderer.render(camera, setting.asBlend());
        Image plain = renderer.output().readImage();
        renderer.foveate(plan);
        return plain;
    }

    @Override
    public void close() {
        owner.close();
    }
}
