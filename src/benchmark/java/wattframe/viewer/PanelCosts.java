package wattframe.viewer;

import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneOptions;
import wattframe.benchmark.ResultPages;
import wattframe.clocks.ClockController;
import wattframe.engine.Presenter;
import wattframe.engine.Statistics;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Screen;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.meter.RasteriserClock;
import wattframe.session.Budget;
import wattframe.session.DisplayOptions;
import wattframe.session.Installation;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;
import wattframe.viewer.hud.Hud;
import wattframe.viewer.hud.WattScale;
import wattframe.viewer.ui.Overlay;
import wattframe.viewer.ui.Widgets;

/** The CPU time of the panel and the heads-up display, beside a {@code mid} frame, on a software rasteriser. */
public final class PanelCosts {
    private static final List<Size> SIZES = List.of(new Size(640, 400), new Size(1280, 720), new Size(2560, 1440));
    private static final int FRAMES = 24;
    private static final double RATE = 8;
    /** This is longer than the plots reach back, so they are full. */
    private static final int HISTORY_FRAMES = 300;

    private final Owner owner;
    private final Gl gl;
    private final RasteriserClock clock;

    private record Shares(double panel, double headsUp) {}

    private PanelCosts(Owner owner, Gl gl) {
        this.owner = owner;
        this.gl = gl;
        clock = owner.own(new RasteriserClock());
    }

    public static void run() throws IOException {
        DoubleSummaryStatistics panel = new DoubleSummaryStatistics();
        DoubleSummaryStatistics headsUp = new DoubleSummaryStatistics();
        for (String scene : List.of("hall", "footbridge")) {
            SceneSource source = new SceneSource(Installation.current(), scene, SceneOptions.NONE);
            LoadedScene loaded =
                    source.installation().sceneLoader(Progress.SILENT).load(scene, source.options());
            Installation suited = source.installation().suiting(loaded.scene());
            Scenario scenario = new Scenario(
                    loaded, loaded.scene().path(), loaded.scene().path().seconds(), RATE, 1);
            for (Size size : SIZES) {
                try (Owner owner = new Owner()) {
                    RenderDevice device = owner.own(RenderDevice.onCpuTime(suited, null, Progress.SILENT));
                    Session session = owner.own(new Session(
                            device,
                            scenario,
                            new Session.Options(
                                    size, null, false, DisplayOptions.NONE, ClockController.NONE, Presenter.NONE)));
                    Shares shares = new PanelCosts(owner, device.renderer().gl()).measure(session, source);
                    panel.accept(100 * shares.panel());
                    headsUp.accept(100 * shares.headsUp());
                }
            }
        }
        ResultPages.publishText(
                "panel",
                "The viewer's panel costs %.1f to %.1f%% of a `mid` frame, and its heads-up display %.1f to %.1f%%.",
                panel.getMin(),
                panel.getMax(),
                headsUp.getMin(),
                headsUp.getMax());
    }

    private Shares measure(Session session, SceneSource source) {
        Scenario scenario = session.scenario();
        Goal goal = Goal.budget(
                session.space(), session.predictedWatts(session.space().parse("mid")));
        InteractiveRun run = owner.own(new InteractiveRun(
                new InteractiveRun.Start(session, PolicyName.MID, goal, Budget.Form.TOTAL, null),
                scenario.inputAt(0),
                1));
        double[] frames = new double[FRAMES];
        Stopwatch watch = new Stopwatch();
        for (int i = 0; i < FRAMES; i++) {
            frames[i] = run.draw(scenario.inputAt(i / RATE), false, () -> {})
                    .metered()
                    .cost()
                    .workSeconds();
        }
        double framesPerRedraw =
                Math.min(Overlay.FRAMES_PER_REDRAW, Math.ceil(1e-9 * Overlay.LONGEST_NANOS * FRAMES / watch.seconds()));
        for (int i = 0; i < HISTORY_FRAMES; i++) {
            run.telemetry.add(
                    run.last(), 1 / RATE, goal.budgetWatts() * (1 + 0.1 * Math.sin(i)), run.wattsAtMax(), goal);
            run.telemetry.addPrediction(run.last().decision());
        }
        Hud hud = Hud.of(session.renderer().backend(), run.telemetry, goal, run.last());
        BudgetSlider slider = new BudgetSlider(WattScale.spanning(0, run.wattsAtMax()), run.controls);
        ViewState view = new ViewState(scenario.loaded().scene(), scenario.path());
        Panel panel = new Panel(
                run,
                slider,
                new ControlsTab(run, view, new SceneTasks(run, source), new ComparisonView(session.viewport())),
                new PanelState());
        double frame = Statistics.median(DoubleStream.of(frames));
        String why = run.last().decision().reason().words();
        return new Shares(
                secondsPerFrame(session, framesPerRedraw, widgets -> panel.draw(widgets, hud, why)) / frame,
                secondsPerFrame(session, framesPerRedraw, widgets -> hud.draw(widgets, slider.scale())) / frame);
    }

    private double secondsPerFrame(Session session, double framesPerRedraw, Consumer<Widgets> layout) {
        Size size = session.viewport().size();
        Overlay overlay = owner.own(new Overlay(gl));
        Screen screen = new Screen(owner.own(RenderTarget.create(gl, "window", Format.RGBA8, size, Sampling.TEXELS)));
        double redraw = median(() -> overlay.redraw(size, layout));
        double blend = median(() -> overlay.blendOver(screen));
        return redraw / framesPerRedraw + blend;
    }

    private double median(Runnable work) {
        return Statistics.median(DoubleStream.generate(() -> {
                    gl.finish();
                    double start = clock.seconds();
                    work.run();
                    gl.finish();
                    return clock.seconds() - start;
                })
                .limit(2L * FRAMES));
    }
}
