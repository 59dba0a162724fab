package wattframe.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Statistics;
import wattframe.frame.ErrorSample;
import wattframe.frame.SettingSpace;
import wattframe.learn.PowerSample;
import wattframe.learn.QualitySample;
import wattframe.learn.SettledReading;
import wattframe.learn.TimingSample;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.FrameCost;
import wattframe.stored.Format1;
import wattframe.stored.SpaceSchema;

/**
 * All that was measured, and the forms in which the models learn from it.
 *
 * @param bands empty if the meter is CPU time, whose readings follow from the recordings
 * @param pace the probe's usual cost, which every CPU time is brought to
 */
record Samples(int format, SpaceSchema space, List<Recording> recordings, List<Band> bands, FrameCost pace) {
    private static final int FORMAT = 2;
    private static final int HOLD_OUT_EVERY = 5;
    private static final double SLOWEST_RATE = 1;
    private static final double FASTEST_RATE = 1000;

    Samples {
        if (format == 1) {
            format = FORMAT;
            space = Format1.SPACE;
        }
    }

    static Samples of(SettingSpace space, List<Recording> recordings, List<Band> bands) {
        return new Samples(
                FORMAT,
                SpaceSchema.of(space),
                recordings,
                bands,
                Probe.median(recordings.stream()
                        .flatMap(Recording::frames)
                        .map(Recording.Frame::probe)
                        .toList()));
    }

    static boolean isHeldOut(int sceneIndex) {
        return sceneIndex % HOLD_OUT_EVERY == 1;
    }

    Samples plus(List<Recording> more) {
        return new Samples(
                format, space, Stream.concat(recordings.stream(), more.stream()).toList(), bands, pace);
    }

    /** Returns every fifth scene, whole, both of those that the sensor read and of the rest. */
    Samples heldOut() {
        return only(heldOutSeeds()::contains);
    }

    Samples notHeldOut() {
        return only(Predicate.not(heldOutSeeds()::contains));
    }

    List<TimingSample> timings() {
        SettingSpace settings = space.toSpace();
        List<TimingSample> timings = new ArrayList<>();
        for (Recording recording : recordings) {
            double idle = recording.empty().costAt(pace).workSeconds();
            Stream.concat(Stream.of(recording.empty()), recording.frames())
                    .filter(frame -> idle > 0 && frame.cost().workSeconds() > 0)
                    .forEach(frame -> timings.add(new TimingSample(
                            frame.stats(),
                            frame.drawnAt(settings),
                            frame.costAt(pace).workSeconds(),
                            idle,
                            frame.costAt(pace).busySeconds())));
        }
        return timings;
    }

    List<SettledReading> readings() {
        if (!bands.isEmpty()) {
            SettingSpace settings = space.toSpace();
            return bands.stream().flatMap(band -> band.readings(settings)).toList();
        }
        DoubleSupplier rates = anyRate(0);
        return timings().stream()
                .map(timing -> {
                    double rate = rates.getAsDouble();
                    return new SettledReading(
                            timing.view(),
                            timing.setting(),
                            rate,
                            CpuTimeMeter.WATTS_PER_CORE * timing.workSeconds() * rate);
                })
                .toList();
    }

    /** The seed draws the frame rates at which CPU times are taken. */
    List<PowerSample> netPower(long seed) {
        if (!bands.isEmpty()) {
            SettingSpace settings = space.toSpace();
            return bands.stream().flatMap(band -> band.netSamples(settings)).toList();
        }
        DoubleSupplier rates = anyRate(seed);
        return timings().stream()
                .filter(timing -> timing.workSeconds() > timing.idleWorkSeconds())
                .map(timing -> {
                    double rate = rates.getAsDouble();
                    double watts =
                            CpuTimeMeter.WATTS_PER_CORE * (timing.workSeconds() - timing.idleWorkSeconds()) * rate;
                    return new PowerSample(timing.view(), timing.setting(), rate, watts, timing.busySeconds() * rate);
                })
                .toList();
    }

    List<PowerSample> netPowerAbove(double watts, long seed) {
        return netPower(seed).stream()
                .filter(sample -> sample.netWatts() > watts)
                .toList();
    }

    /** Returns the share of the pictures that read less than the empty scene before them, by more than a margin. */
    double shareBelowIdle(double marginWatts) {
        return bands.stream()
                .flatMapToDouble(band -> band.points().stream()
                        .mapToDouble(point -> point.watts() < band.idle().watts() - marginWatts ? 1 : 0))
                .average()
                .orElse(0);
    }

    List<List<QualitySample>> qualityViews() {
        SettingSpace settings = space.toSpace();
        return recordings.stream()
                .flatMap(recording -> recording.views().stream())
                .map(view -> view.stream()
                        .map(frame -> new QualitySample(
                                frame.stats(),
                                new ErrorSample(frame.drawnAt(settings), Objects.requireNonNull(frame.error()))))
                        .toList())
                .toList();
    }

    /** Returns how far one timing of a frame is from the mean of many, as a share of its net cost; null if unknown. */
    @Nullable
    Double frameNoise() {
        double noise = Statistics.mean(recordings.stream()
                .flatMapToDouble(recording -> recording.frames().mapToDouble(frame -> {
                    double mean = frame.costAt(pace).workSeconds();
                    double net = mean - recording.empty().costAt(pace).workSeconds();
                    double count = frame.timings().count();
                    // A few timings lie nearer to their own mean than to the true one.
                    return Statistics.mean(frame.timings()
                                    .mapToDouble(timing ->
                                            Math.abs(timing.costAt(pace).workSeconds() - mean)))
                            * Math.sqrt(count / (count - 1))
                            / Math.max(0, net);
                })));
        return Double.isNaN(noise) ? null : noise;
    }

    int frameCount() {
        return (int) recordings.stream().flatMap(Recording::frames).count();
    }

    // CPU time per second is exactly in proportion to the frame rate, so one frame is a true sample at any rate.
    private static DoubleSupplier anyRate(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return () -> SLOWEST_RATE * Math.pow(FASTEST_RATE / SLOWEST_RATE, random.nextDouble());
    }

    private Set<Long> heldOutSeeds() {
        List<Long> seeds = Stream.concat(
                        bands.stream().map(Band::sceneSeed), recordings.stream().map(Recording::sceneSeed))
                .distinct()
                .toList();
        return IntStream.range(0, seeds.size())
                .filter(Samples::isHeldOut)
                .mapToObj(seeds::get)
                .collect(Collectors.toSet());
    }

    private Samples only(Predicate<Long> seeds) {
        return new Samples(
                format,
                space,
                recordings.stream()
                        .filter(recording -> seeds.test(recording.sceneSeed()))
                        .toList(),
                bands.stream().filter(band -> seeds.test(band.sceneSeed())).toList(),
                pace);
    }
}
