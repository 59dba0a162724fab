package wattframe.display;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;
import wattframe.render.view.Viewport;
import wattframe.scene.CameraPath;
import wattframe.task.Dispatcher;
import wattframe.task.Progress;

/**
 * Plans the foveation of the scene that a viewport holds. It searches on small pictures of a few views, and then fits
 * what it has chosen to the floor at the viewport's own size. It is made and closed on the render thread. Another
 * thread may plan, if the render thread serves its dispatcher meanwhile.
 */
public final class FoveationPlanner implements AutoCloseable {
    /** The curve is sampled at these shares of the allowance for rendering, whose power falls fastest near 0. */
    private static final double[] SHARES = {0, 1 / 16.0, 4 / 16.0, 9 / 16.0, 15 / 16.0};

    private static final int VIEWS = 4;
    private static final double SEARCH_PIXELS = 512 * 288;
    private static final int TRIES = 5;
    /** This much of the share is left after a choice of levels has failed. */
    private static final double RETREAT = 0.85;

    private final Dispatcher dispatcher = new Dispatcher();
    private final Viewport viewport;
    private final Foveation none;
    private final Size size;
    private final OptionalInt pruning;
    private final Aim aim;
    private final Progress.Bar bar;
    private final PlanEvaluator full;
    private final PlanEvaluator small;
    private final ToDoubleFunction<Setting> watts;
    /** Results are cached by evaluator and levels. */
    private final Map<List<Object>, Optional<ShiftSearch.Found>> fills = new HashMap<>();

    private final Map<Foveation, Double> relativeWork = new HashMap<>();

    private @Nullable LevelSearch search;
    private List<Point> curve = List.of();
    private double optimum = Double.NaN;

    /** What a plan is for: the views that stand for the scene, the gaze, the quality to keep, and the panel. */
    public record Aim(List<FrameInput> views, Gaze gaze, QualityFloor floor, PanelModel panel) {
        /** A plan's view lies at this point of each part of a path. */
        public static final double MIDDLE = 0.5;

        /** Returns a view from each of a few equal parts of a path, a share of the way through it. */
        public static List<FrameInput> views(CameraPath path, double seconds, double through) {
            return IntStream.range(0, VIEWS)
                    .mapToObj(view -> FrameInput.along(path, seconds * (view + through) / VIEWS))
                    .distinct()
                    .toList();
        }
    }

    /** A plan on the iso-quality curve, with its predicted rendering power. */
    public record Point(double share, Foveation plan, PerceptualScore score, double renderingWatts) {
        public double watts() {
            return renderingWatts + score.displayWatts();
        }
    }

    /** The watts are those of rendering a whole picture at a setting, at the viewport's size. */
    public FoveationPlanner(Foveator foveator, Aim aim, ToDoubleFunction<Setting> watts, Progress progress) {
        viewport = foveator.viewport();
        none = Foveation.none(viewport.space());
        this.aim = aim;
        this.watts = watts;
        size = viewport.size();
        full = new PlanEvaluator(foveator, size, aim, dispatcher);
        pruning = viewport.backend().pruningEffect();
        // Splats are widened to about a pixel, so a smaller picture would misjudge what pruning them loses.
        small = size.pixels() <= SEARCH_PIXELS || pruning.isPresent()
                ? full
                : new PlanEvaluator(foveator, size.scaled(Math.sqrt(SEARCH_PIXELS / size.pixels())), aim, dispatcher);
        bar = progress.start(
                "Planning",
                2L * (viewport.space().effects().size() + (pruning.isPresent() ? LevelSearch.PRUNING_STEPS - 1 : 0))
                        + SHARES.length
                        + 4);
    }

    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public Foveation plan(Strategy strategy) {
        return switch (strategy) {
            case UNIFORM -> none;
            case PRUNED -> Foveation.of(search().prunedEvenly(pruning.orElseThrow()));
            case DISPLAY ->
                filled(full, none.levels()).map(ShiftSearch.Found::plan).orElse(none);
            case RENDERING -> renderingOnly(full).plan();
            case JOINT -> joint();
        };
    }

    /** Returns the samples that the joint plan was solved from, or none before it is made. */
    public List<Point> curve() {
        return curve;
    }

    /**
     * Returns rendering's share of the allowance at the minimum of the fitted curves, or NaN before the joint plan is
     * made.
     */
    public double optimum() {
        return optimum;
    }

    private Foveation joint() {
        double dimmedHvsq = point(small, 0, 0).score().hvsq().get(0);
        curve = Arrays.stream(SHARES)
                .mapToObj(share -> point(small, share, dimmedHvsq))
                .toList();
        optimum = solve();
        // Levels are steps, which a smooth curve can miss, so a sample that does better than the solution is taken.
        Point best = Stream.concat(Stream.of(point(small, optimum, dimmedHvsq)), curve.stream())
                .min(Comparator.comparingDouble(Point::watts))
                .orElseThrow();
        // On a costly GPU the colour pass may cost more than it saves.
        if (renderingOnly(small).watts() < best.watts()) {
            return plan(Strategy.RENDERING);
        }
        // What won on small pictures can lose at full size, so the display's end of the curve is tried there too.
        return Stream.of(best.share(), 0.0)
                .map(share -> point(full, share, dimmedHvsq))
                .min(Comparator.comparingDouble(Point::watts))
                .orElseThrow()
                .plan();
    }

    /** The curves are over the fovea's pruning ratio, as in the paper, or else over the share of the allowance. */
    private double solve() {
        double[] along = column(point -> pruning.isPresent()
                ? 1 - Foveation.shareKept(point.plan().levels().get(0), pruning.getAsInt())
                : point.share());
        double most = Arrays.stream(along).max().orElseThrow();
        if (most == 0) {
            return 0;
        }
        double solved = most
                * MichaelisMentenCurve.optimum(
                        MichaelisMentenCurve.fit(
                                Arrays.stream(along).map(x -> x / most).toArray(), column(Point::renderingWatts)),
                        MichaelisMentenCurve.fit(
                                Arrays.stream(along).map(x -> 1 - x / most).toArray(),
                                column(point -> point.score().displayWatts())));
        int above = IntStream.range(0, along.length)
                .filter(i -> along[i] >= solved)
                .findFirst()
                .orElseThrow();
        return above == 0
                ? 0
                : SHARES[above - 1]
                        + (SHARES[above] - SHARES[above - 1])
                                * (solved - along[above - 1])
                                / (along[above] - along[above - 1]);
    }

    private double[] column(ToDoubleFunction<Point> figure) {
        return curve.stream().mapToDouble(figure).toArray();
    }

    /** Levels for a share of the allowance, or for less if those fail, and the colour pass for the rest. */
    private Point point(PlanEvaluator trial, double share, double dimmedHvsq) {
        bar.step();
        for (int attempt = 0; attempt <= TRIES; attempt++) {
            double tried = attempt == TRIES ? 0 : share * Math.pow(RETREAT, attempt * attempt);
            List<Blend> levels = search().cheapest(tried, dimmedHvsq);
            Optional<ShiftSearch.Found> found = filled(trial, levels);
            if (found.isPresent()) {
                return new Point(
                        share,
                        found.get().plan(),
                        found.get().score(),
                        renderingWatts(found.get().plan(), true));
            }
        }
        return unshifted(none.levels(), trial.draw(none.levels()));
    }

    private Optional<ShiftSearch.Found> filled(PlanEvaluator trial, List<Blend> levels) {
        return fills.computeIfAbsent(
                List.of(trial, levels),
                key -> ShiftSearch.fill(levels, trial.draw(levels), aim.floor(), aim.panel(), trial::recolour));
    }

    /** Each try corrects the estimates that the next is chosen by, whether they were too high or too low. */
    private Point renderingOnly(PlanEvaluator trial) {
        LevelSearch estimates = search();
        Map<List<Blend>, PerceptualScore> tried = new LinkedHashMap<>();
        double share = 1;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            List<Blend> levels = estimates.cheapest(share, 0);
            PerceptualScore score = tried.computeIfAbsent(levels, trial::draw);
            estimates = estimates.corrected(levels, QualityLoss.of(score, aim.floor()));
            share *= aim.floor().isMetBy(score) ? 1 : RETREAT;
        }
        return tried.entrySet().stream()
                .filter(entry -> aim.floor().isMetBy(entry.getValue()))
                .map(entry -> unshifted(entry.getKey(), entry.getValue()))
                .min(Comparator.comparingDouble(Point::renderingWatts))
                .orElseGet(() -> unshifted(none.levels(), trial.draw(none.levels())));
    }

    private Point unshifted(List<Blend> levels, PerceptualScore score) {
        return new Point(1, Foveation.of(levels), score, renderingWatts(Foveation.of(levels), false));
    }

    /** A region's share of the pixels says little of its share of the splats, so their work is counted. */
    private double renderingWatts(Foveation plan, boolean recolours) {
        if (pruning.isPresent()) {
            return Between.of(plan.levels().get(0)).of(watts) * relativeWork.computeIfAbsent(plan, full::relativeWork);
        }
        return search().watts(plan.levels()) + (recolours ? colourPassWatts() : 0);
    }

    /**
     * No model knows the colour pass, but it does about as much as a filter at its middle level: one read, one write.
     */
    private double colourPassWatts() {
        Setting best = viewport.space().best();
        return IntStream.range(0, viewport.space().effects().size())
                .filter(effect -> viewport.space().effects().get(effect).kind() == Effect.Kind.FILTER)
                .mapToDouble(filter -> Math.max(
                        0, watts.applyAsDouble(best.with(filter, 1)) - watts.applyAsDouble(best.with(filter, 2))))
                .findFirst()
                .orElse(0);
    }

    private LevelSearch search() {
        if (search == null) {
            search = LevelSearch.surveying(
                    viewport.space(),
                    pruning,
                    levels -> {
                        bar.step();
                        return QualityLoss.of(small.draw(Collections.nCopies(Gaze.REGIONS, levels)), aim.floor());
                    },
                    watts,
                    aim.gaze().areas(size, Gaze.BORDER_DEGREES));
        }
        return search;
    }

    @Override
    public void close() {
        dispatcher.close();
        bar.close();
        small.close();
        full.close();
    }
}
