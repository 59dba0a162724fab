package wattframe.viewer;

import java.util.List;
import java.util.stream.Stream;
import wattframe.engine.FrameRecord;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;
import wattframe.session.PolicyName;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The governor's state, down the window's left edge. A short window gets the same sections as tabs. */
final class Panel {
    static final float WIDTH = 256;

    /** This is what all the sections need below the heading. */
    private static final float HEIGHT_FOR_ALL = 555;

    private static final float MOST_SPARE_HEIGHT = 300;
    private static final float LEAST_PLOT_HEIGHT = 36;
    private static final float LABEL_WIDTH = 68;
    private static final int POLICIES_PER_ROW = 3;
    private static final List<PolicyName> POLICIES =
            Stream.of(PolicyName.values()).filter(name -> !name.needsSurvey()).toList();

    final Heading heading;
    private final InteractiveRun run;
    private final ComparisonView compare;
    private Tab tab = Tab.POWER;
    private float scroll;
    private String tooltip = "";

    private enum Tab {
        POWER("Power"),
        LEVELS("Levels"),
        SETTINGS("Settings"),
        MORE("More");

        final String title;

        Tab(String title) {
            this.title = title;
        }
    }

    Panel(InteractiveRun run, ComparisonView compare) {
        this.run = run;
        this.compare = compare;
        heading = new Heading(run);
    }

    /** Draws the panel with nothing in it but words, for the time before there is a run. */
    static void drawWaiting(Widgets widgets, String words) {
        widgets.panel(area(widgets));
        widgets.paragraph(new Column(area(widgets).inset(Theme.PADDING)), words, Theme.TEXT);
    }

    void draw(Widgets widgets, FrameRecord frame, boolean resting) {
        Rect area = area(widgets);
        widgets.panel(area);
        Column column = new Column(new Rect(0, -scroll, area.width(), area.height()).inset(Theme.PADDING));
        tooltip = "";
        heading.draw(widgets, column, frame, resting);
        if (column.heightLeft() >= HEIGHT_FOR_ALL) {
            float spare = Math.min(column.heightLeft() - HEIGHT_FOR_ALL, MOST_SPARE_HEIGHT) / 2;
            history(widgets, column, 100 + spare);
            column.space();
            EffectTable.draw(widgets, column, run.session.renderer().backend(), frame, run.controls);
            column.space();
            settings(widgets, column, frame, 75 + spare);
            column.space();
            more(widgets, column, frame);
        } else {
            tabs(widgets, column, frame);
        }
        if (!tooltip.isEmpty()) {
            widgets.tooltip(tooltip);
        }
        float turned = widgets.isHovered(area) ? (float) widgets.wheel * 2 * Theme.ROW : 0;
        scroll = Math.max(0, Math.min(-column.heightLeft(), scroll - turned));
    }

    private static Rect area(Widgets widgets) {
        return widgets.window.withWidth(WIDTH);
    }

    private void tabs(Widgets widgets, Column column, FrameRecord frame) {
        Rect row = column.row(Theme.ROW);
        for (Tab each : Tab.values()) {
            if (widgets.button(
                    row.cell(each.ordinal(), Tab.values().length), each.title, each == tab ? Theme.PREDICTED : null)) {
                tab = each;
            }
        }
        column.space();
        float titleHeight = Theme.LINE + 2 * Theme.GAP;
        switch (tab) {
            case POWER -> history(widgets, column, column.heightLeft() - 2 * titleHeight);
            case LEVELS ->
                EffectTable.draw(widgets, column, run.session.renderer().backend(), frame, run.controls);
            case SETTINGS -> settings(widgets, column, frame, column.heightLeft() - titleHeight);
            case MORE -> more(widgets, column, frame);
        }
    }

    private void history(Widgets widgets, Column column, float height) {
        HistoryPlots.power(widgets.canvas, column, run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.6f * height));
        HistoryPlots.error(widgets.canvas, column, run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.4f * height));
    }

    private void settings(Widgets widgets, Column column, FrameRecord frame, float height) {
        Prospects prospects = run.prospects();
        if (prospects != null) {
            tooltip = ScatterPlot.draw(
                    widgets,
                    column,
                    prospects,
                    frame.blend().nearest(),
                    run.controls,
                    Math.max(2 * LEAST_PLOT_HEIGHT, height));
        }
    }

    private void more(Widgets widgets, Column column, FrameRecord frame) {
        policies(widgets, column, frame);
        column.space();
        comparison(widgets, column);
        widgets.paragraph(column, run.telemetry.saving(), Theme.FAINT_TEXT);
        if (!run.session.clocks().line().isEmpty()) {
            widgets.paragraph(column, run.session.clocks().line() + ".", Theme.FAINT_TEXT);
        }
    }

    /** The section's title takes the place of a first button. */
    private void policies(Widgets widgets, Column column, FrameRecord frame) {
        Rect row = column.row(Theme.ROW);
        Legend.draw(widgets.canvas, row, "Policy");
        for (int place = 1; place <= POLICIES.size(); place++) {
            if (place % POLICIES_PER_ROW == 0) {
                row = column.row(Theme.ROW);
            }
            PolicyName name = POLICIES.get(place - 1);
            if (widgets.button(
                    row.cell(place % POLICIES_PER_ROW, POLICIES_PER_ROW),
                    name.toString(),
                    name == run.controls.policy() ? Theme.ASKED : null)) {
                double watts = frame.decision().drawnWatts();
                run.controls.choose(name, watts > 0 ? watts : Double.POSITIVE_INFINITY);
            }
        }
    }

    private void comparison(Widgets widgets, Column column) {
        Rect row = column.row(Theme.ROW);
        Legend.draw(widgets.canvas, row, "Compare");
        ComparisonView.Mode[] modes = ComparisonView.Mode.values();
        for (ComparisonView.Mode mode : modes) {
            if (widgets.button(
                    row.withoutLeft(LABEL_WIDTH).cell(mode.ordinal(), modes.length),
                    mode.label,
                    mode == compare.mode() ? Theme.ASKED : null)) {
                compare.setMode(mode);
            }
        }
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
}
