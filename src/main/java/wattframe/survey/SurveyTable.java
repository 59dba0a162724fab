package wattframe.survey;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.HeldEffect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.meter.FrameCost;
import wattframe.render.FrameInput;
import wattframe.render.PassInfo;
import wattframe.scene.Camera;
import wattframe.task.BadInputException;

/** A finished survey, read at any time along its path and at any blend of levels. Between views it interpolates. */
public final class SurveyTable {
    private final Survey survey;
    private final SettingSpace space;
    private final List<Setting> statsSettings;
    private final int[] referenceSlices;
    private final float[][] errors;
    private final float[][] workSeconds;
    private final double[] noise;
    /** This work follows an area, so its square root is what changes evenly between two levels. */
    private final float[] fixedWorkRoots;

    private final double[] fixedWorkNoise;
    private final double busyOverWork;
    private final double wholeOverSum;
    private final double sumsMape;
    private final @Nullable BlendTable blends;
    private final @Nullable StaleSurvey stale;

    public SurveyTable(Survey survey) {
        this.survey = survey;
        space = survey.space().toSpace();
        statsSettings = statsSettings(space);
        PassCosts costs = new PassCosts(space, survey.passes(), survey.timings());
        referenceSlices = IntStream.range(0, survey.views().size())
                .map(costs::referenceSlices)
                .toArray();
        List<Survey.Timing> wholes = survey.timings().stream()
                .filter(timing -> timing.passMs().isEmpty())
                .toList();
        double[] ratios = wholes.stream()
                .mapToDouble(whole -> whole.workMs()
                        / costs.milliseconds(whole.view(), space.settings().get(whole.setting())))
                .toArray();
        wholeOverSum = Statistics.mean(Arrays.stream(ratios));
        sumsMape = Statistics.mean(Arrays.stream(ratios).map(ratio -> Math.abs(ratio / wholeOverSum - 1)));
        busyOverWork = Statistics.median(wholes.stream().mapToDouble(whole -> whole.busyMs() / whole.workMs()));
        noise = costs.slowness();
        Optional<String> fixedPass = PassInfo.ofFixedWork(survey.passes()).map(PassInfo::name);
        fixedWorkNoise = fixedPass.map(costs::slownessOf).orElse(new double[] {Double.NaN});
        fixedWorkRoots = new float[space.size()];
        fixedPass.ifPresent(pass -> space.settings()
                .forEach(setting -> fixedWorkRoots[setting.index()] =
                        (float) Math.sqrt(1e-3 * costs.milliseconds(pass, 0, setting))));
        int views = survey.views().size();
        BlendSurvey between = survey.blends();
        blends = between == null || between.views().size() < views ? null : new BlendTable(between, space);
        stale = survey.stale() == null || survey.stale().views().size() < views ? null : survey.stale();
        errors = survey.views().stream().map(Survey.View::errors).toArray(float[][]::new);
        workSeconds = new float[errors.length][space.size()];
        for (int view = 0; view < errors.length; view++) {
            for (Setting setting : space.settings()) {
                workSeconds[view][setting.index()] = (float) (1e-3 * wholeOverSum * costs.milliseconds(view, setting));
            }
        }
    }

    public static SurveyTable read(Path file) {
        Survey survey = Survey.read(file);
        if (!survey.isFinished()) {
            throw new BadInputException(
                    file + " is unfinished; run the same 'wattframe survey' command to go on with it");
        }

        return new SurveyTable(survey);
    }

    /** Returns the settings whose statistics a survey keeps, which have every size of every target. */
    static List<Setting> statsSettings(SettingSpace space) {
        return space.settings().stream()
                .filter(setting -> setting.equals(withSameTargets(setting)))
                .toList();
    }

    /** The space is the survey's own, which may have other effects and counters than today's renderer. */
    public SettingSpace space() {
        return space;
    }

    /** A survey keeps no field of view, which nothing in a replay needs. */
    public FrameInput inputAt(double time) {
        Vector3d eye = between(time, Survey.View::eye);
        return new FrameInput(
                new Camera(eye, between(time, Survey.View::forward).add(eye), Double.NaN), time);
    }

    public Survey survey() {
        return survey;
    }

    /** Returns the mean cost of frames timed whole over the sum of their passes. The table's costs are scaled by it. */
    public double wholeOverSum() {
        return wholeOverSum;
    }

    /** Returns how far a single whole frame is from the table, on average. It includes that frame's own noise. */
    public double sumsMape() {
        return sumsMape;
    }

    /** Returns how far a single frame is from its own average: the part of {@link #sumsMape} that is noise. */
    public double noiseMape() {
        return Statistics.mean(Arrays.stream(noise).map(slowness -> Math.abs(slowness - 1)));
    }

    public double error(double time, Blend blend) {
        return at(time, view -> errorAtView(view, blend));
    }

    /** Returns the error of a picture that was drawn so many seconds before, or NaN if the survey has none so old. */
    public double error(double time, Blend blend, double age) {
        StaleSurvey known = stale;
        if (age == 0 || known == null) {
            return age == 0 ? error(time, blend) : Double.NaN;
        }
        return at(time, view -> {
            double fresh = errorAtView(view, blend);
            double cheapest = errors[view][space.cheapest().index()];
            return known.error(view, age, fresh, fresh < cheapest ? fresh / cheapest : 1);
        });
    }

    /** Returns the effect that may stay between its levels, or null unless the survey has measured it there. */
    public @Nullable HeldEffect heldEffect() {
        return blends == null ? null : blends.held();
    }

    /** Returns the CPU time, summed over threads. */
    public double workSeconds(double time, Blend blend) {
        return at(time, view -> at(workSeconds[view], blend)) * (blends == null ? 1 : blends.costFactor(blend));
    }

    public double idleWorkSeconds() {
        return Statistics.mean(survey.idle().stream().mapToDouble(FrameCost::workSeconds));
    }

    /** Returns what the probe cost, on average over the same minutes as the table's costs. */
    public FrameCost probe() {
        return new FrameCost(
                Statistics.mean(survey.probes().stream().mapToDouble(FrameCost::workSeconds)),
                Statistics.mean(survey.probes().stream().mapToDouble(FrameCost::busySeconds)));
    }

    public double timeOf(int view) {
        return survey.seconds() * view / (errors.length - 1);
    }

    /**
     * Returns the view whose camera is most like that at a time, among those whose number is a multiple of the stride.
     */
    public int nearestView(double time, int stride) {
        Vector3d eye = between(time, Survey.View::eye);
        Vector3d forward = between(time, Survey.View::forward);
        List<Survey.View> views = survey.views();
        double reach = views.stream()
                .mapToDouble(view -> new Vector3d(view.eye()).distance(eye))
                .max()
                .orElseThrow();
        return IntStream.iterate(0, view -> view < errors.length, view -> view + stride)
                .boxed()
                .min(Comparator.comparingDouble(view -> eye.distance(
                                new Vector3d(views.get(view).eye()))
                        + 0.5
                                * reach
                                * forward.distance(new Vector3d(views.get(view).forward()))))
                .orElseThrow();
    }

    double busyOverWork() {
        return busyOverWork;
    }

    /** Returns the recorded slowness of frame after frame, repeated for ever. */
    double noise(long frame) {
        return noise[Math.floorMod(frame, noise.length)];
    }

    /** Returns the time of the pass of fixed work, with the noise that it had in that same frame; NaN if none. */
    double fixedWorkSeconds(long frame, Blend blend) {
        return Math.pow(at(fixedWorkRoots, blend), 2) * fixedWorkNoise[Math.floorMod(frame, fixedWorkNoise.length)];
    }

    int referenceSlices(double time) {
        return referenceSlices[(int) Math.round(position(time))];
    }

    FrameStats stats(double time, Setting drawn) {
        int index = statsSettings.indexOf(withSameTargets(drawn));
        int view = viewBefore(time);
        return StatsMix.between(
                survey.views().get(view).stats().get(index),
                survey.views().get(view + 1).stats().get(index),
                position(time) - view);
    }

    /** Returns what a frame counts depends a little on the sizes of its targets, and hardly on anything else. */
    private static Setting withSameTargets(Setting drawn) {
        return drawn.space()
                .setting(effect -> switch (drawn.space().effects().get(effect).kind()) {
                    case SCALE, OFF_SCREEN -> drawn.level(effect);
                    case SURFACE, FILTER -> 1;
                });
    }

    private double at(double time, IntToDoubleFunction atView) {
        int view = viewBefore(time);
        double before = atView.applyAsDouble(view);
        return before + (position(time) - view) * (atView.applyAsDouble(view + 1) - before);
    }

    private double errorAtView(int view, Blend blend) {
        if (blends == null || blend.level(blends.held().effect()) % 1 == 0) {
            return at(errors[view], blend);
        }
        int held = blends.held().effect();
        double better = at(errors[view], blend.with(held, Math.floor(blend.level(held))));
        double worse = at(errors[view], blend.with(held, Math.ceil(blend.level(held))));
        return Math.max(0, better + blends.errorShare(view, blend) * (worse - better));
    }

    // This is to first order in each effect's distance from its nearest whole level.
    private static double at(float[] bySetting, Blend blend) {
        Setting nearest = blend.nearest();
        double value = bySetting[nearest.index()];
        for (int effect = 0; effect < nearest.space().effects().size(); effect++) {
            double beyond = blend.level(effect) - nearest.level(effect);
            if (beyond != 0) {
                Setting next = nearest.with(effect, nearest.level(effect) + (beyond > 0 ? 1 : -1));
                value += Math.abs(beyond) * (bySetting[next.index()] - bySetting[nearest.index()]);
            }
        }
        return Math.max(0, value);
    }

    private Vector3d between(double time, Function<Survey.View, double[]> vector) {
        int view = viewBefore(time);
        return new Vector3d(vector.apply(survey.views().get(view)))
                .lerp(new Vector3d(vector.apply(survey.views().get(view + 1))), position(time) - view);
    }

    private double position(double time) {
        return Math.min(1, time / survey.seconds()) * (errors.length - 1);
    }

    private int viewBefore(double time) {
        return Math.min(errors.length - 2, (int) position(time));
    }
}
