package wattframe.viewer;

import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import wattframe.engine.FrameRecord;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.session.PolicyName;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The panel's controls for the scene, its motion, the frame rate, exposure, comparison and the policy. */
final class ControlsTab {
    private static final float LABEL_WIDTH = 72;
    private static final List<Double> USUAL_RATES = List.of(1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 90.0, 120.0, 144.0);
    private static final List<PolicyName> POLICIES =
            Stream.of(PolicyName.values()).filter(name -> !name.needsSurvey()).toList();

    private final InteractiveRun run;
    private final ViewState view;
    private final SceneTasks tasks;
    private final ComparisonView compare;
    private final NavigableSet<Double> rates = new TreeSet<>(USUAL_RATES);

    ControlsTab(InteractiveRun run, ViewState view, SceneTasks tasks, ComparisonView compare) {
        this.run = run;
        this.view = view;
        this.tasks = tasks;
        this.compare = compare;
        rates.add(run.controls.framesPerSecond());
    }

    void draw(Widgets widgets, Column column) {
        scenes(widgets, column);
        column.space();
        motion(widgets, labelled(widgets, column, "Motion"));
        frameRate(widgets, labelled(widgets, column, "Frame rate"));
        view.stepExposure(widgets.stepper(
                labelled(widgets, column, "Exposure"), Decimal.format("%+.1f stops", view.totalExposureStops())));
        column.space();
        comparison(widgets, column);
        column.space();
        policies(widgets, column);
        column.space();
        PowerMeter meter = run.session.renderer().meter();
        widgets.paragraph(column, "The meter is " + meter.name() + ". " + run.telemetry.saving(), Theme.FAINT_TEXT);
        if (!run.session.clocks().line().isEmpty()) {
            widgets.paragraph(column, run.session.clocks().line() + ".", Theme.FAINT_TEXT);
        }
    }

    private static Rect labelled(Widgets widgets, Column column, String label) {
        Rect row = column.row(Theme.ROW);
        Legend.draw(widgets.canvas, row, label);
        return row.withoutLeft(LABEL_WIDTH);
    }

    private void scenes(Widgets widgets, Column column) {
        Legend.draw(widgets.canvas, column.row(Theme.LINE), "Scene").key("or drop a file", Theme.FAINT_TEXT);
        List<Path> files = tasks.shipped;
        widgets.choice(column, files, 2, SceneTasks::nameOf, tasks::isShowing)
                .ifPresent(file -> tasks.request(file.toString()));
    }

    private void motion(Widgets widgets, Rect row) {
        if (widgets.button(row.cell(0, 2), "Tour", view.camera().isPlaying() ? Theme.ASKED : null)) {
            view.toggleTour();
        }
        if (!view.canAnimate()) {
            widgets.canvas.centredText(row.cell(1, 2), "Animation", Theme.BODY, Theme.MUTED);
        } else if (widgets.button(row.cell(1, 2), "Animation", view.isPaused() ? null : Theme.ASKED)) {
            view.togglePause();
        }
    }

    private void frameRate(Widgets widgets, Rect row) {
        double rate = run.controls.framesPerSecond();
        int step = widgets.stepper(row, Decimal.format("%.0f fps", rate));
        if (step != 0) {
            run.controls.setFrameRate(
                    Objects.requireNonNullElse(step > 0 ? rates.higher(rate) : rates.lower(rate), rate));
        }
    }

    private void comparison(Widgets widgets, Column column) {
        Legend.draw(widgets.canvas, column.row(Theme.LINE), "Compare with");
        List<ComparisonView.Mode> modes = List.of(ComparisonView.Mode.values());
        widgets.choice(column, modes, modes.size(), mode -> mode.label, mode -> mode == compare.mode())
                .ifPresent(compare::setMode);
        Prospects prospects = run.prospects();
        if (compare.mode() != ComparisonView.Mode.OFF && prospects != null) {
            widgets.paragraph(
                    column,
                    Decimal.format(
                            "Outside the budget: %.0f ms a frame in motion, %.1f W predicted.",
                            1000 * compare.extraSeconds(), prospects.watts(compare.other()) - run.session.idleWatts()),
                    Theme.FAINT_TEXT);
        }
    }

    private void policies(Widgets widgets, Column column) {
        Legend.draw(widgets.canvas, column.row(Theme.LINE), "Policy");
        FrameRecord last = run.last();
        double watts = last == null ? Double.NaN : last.decision().drawnWatts();
        widgets.choice(column, POLICIES, 2, PolicyName::toString, name -> name == run.controls.policy())
                .ifPresent(name -> run.controls.choose(name, watts > 0 ? watts : Double.POSITIVE_INFINITY));
    }
}
