package wattframe.calibrate;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Statistics;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.io.StoredJson;
import wattframe.meter.FrameCost;
import wattframe.stored.Format1;
import wattframe.stored.SpaceMapping;
import wattframe.stored.SpaceSchema;
import wattframe.task.BadInputException;

/**
 * The frames timed on one training scene, as they are stored.
 *
 * @param origin the renderer's fingerprint and the device
 * @param empty an empty frame of the same size
 */
record Recording(
        int format, String origin, SpaceSchema space, long sceneSeed, Size size, Frame empty, List<List<Frame>> views) {
    /** Image error gives this for white in place of black, and passes 1 on dark views. */
    private static final int MOST_ERROR = 1000;

    static final int FORMAT = 2;

    Recording {
        if (format == 1) {
            format = FORMAT;
            origin = Format1.withFormat2Fingerprints(origin);
            space = Format1.SPACE;
        }
    }

    /**
     * One setting, by its index, on one view.
     *
     * @param probe what the probe cost at about the same time
     * @param error the image error, if it was measured
     * @param repeats further timings of the same frame, if there are any
     */
    record Frame(
            int setting,
            FrameStats stats,
            FrameCost cost,
            FrameCost probe,
            @Nullable Double error,
            @Nullable List<Timing> repeats) {
        Setting drawnAt(SettingSpace space) {
            return space.settings().get(setting);
        }

        Stream<Timing> timings() {
            return Stream.concat(Stream.of(new Timing(cost, probe)), repeats == null ? Stream.of() : repeats.stream());
        }

        Frame withRepeat(Frame again) {
            return new Frame(
                    setting,
                    stats,
                    cost,
                    probe,
                    error,
                    Stream.concat(timings().skip(1), again.timings()).toList());
        }

        /** Returns the mean of its timings, each brought to the given cost of the probe. */
        FrameCost costAt(FrameCost pace) {
            List<FrameCost> costs = timings().map(timing -> timing.costAt(pace)).toList();
            return new FrameCost(
                    Statistics.mean(costs.stream().mapToDouble(FrameCost::workSeconds)),
                    Statistics.mean(costs.stream().mapToDouble(FrameCost::busySeconds)));
        }

        private void check(SettingSpace space) {
            if (setting < 0 || setting >= space.size() || !timings().allMatch(Timing::isPlausible)) {
                throw new IllegalArgumentException("a frame needs a setting that there is, and times above zero");
            }
            space.check(stats);
        }
    }

    /** What a frame cost once, and what the probe cost at about the same time. */
    record Timing(FrameCost cost, FrameCost probe) {
        /** Returns what the frame would have cost while the probe had the given cost. */
        FrameCost costAt(FrameCost pace) {
            double factor = pace.workSeconds() / probe.workSeconds();
            return new FrameCost(cost.workSeconds() * factor, cost.busySeconds() * factor);
        }

        private boolean isPlausible() {
            return Probe.isPlausible(cost) && Probe.isPlausible(probe);
        }
    }

    /** Reads a recording that {@code train} kept, which therefore has errors. */
    static Recording read(Path file) {
        Recording recording = StoredJson.read(file, Recording.class, FORMAT);
        try {
            if (recording.views.isEmpty() || recording.views.stream().anyMatch(List::isEmpty)) {
                throw new IllegalArgumentException("it lacks frames");
            }
            SettingSpace space = recording.space.toSpace();
            recording.empty.check(space);
            for (Frame frame : recording.frames().toList()) {
                frame.check(space);
                if (!(frame.error != null && frame.error >= 0 && frame.error <= MOST_ERROR)) {
                    throw new IllegalArgumentException("a frame's error must be from 0 to " + MOST_ERROR);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is damaged: " + e.getMessage(), e);
        }
        return recording;
    }

    /** Returns it with its settings and statistics in the order of another space. */
    Recording in(SettingSpace target) {
        SettingSpace own = space.toSpace();
        SpaceMapping mapping = new SpaceMapping(own, target);
        UnaryOperator<Frame> map = frame -> new Frame(
                mapping.map(frame.drawnAt(own)).index(),
                mapping.map(frame.stats),
                frame.cost,
                frame.probe,
                frame.error,
                frame.repeats);
        return new Recording(
                format,
                origin,
                SpaceSchema.of(target),
                sceneSeed,
                size,
                map.apply(empty),
                views.stream().map(view -> view.stream().map(map).toList()).toList());
    }

    Recording withOrigin(String other) {
        return new Recording(format, other, space, sceneSeed, size, empty, views);
    }

    Stream<Frame> frames() {
        return views.stream().flatMap(List::stream);
    }
}
