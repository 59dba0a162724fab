package wattframe.viewer;

import java.util.List;
import wattframe.display.PanelModel;
import wattframe.governor.Prospects;
import wattframe.image.Size;
import wattframe.viewer.hud.Hud;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Overlay;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The governor's state and the controls, down the window's left edge. A short window has more tabs. */
final class Panel {
    static final float WIDTH = 240;

    /** This is what the live sections need below the tabs, but for their plots. */
    private static final float TITLES_AND_EFFECTS_HEIGHT = 248;

    private static final float LEAST_PLOT_HEIGHT = 44;
    private static final float MOST_PLOTS_HEIGHT = 420;
    private static final List<Tab> FEW_TABS = List.of(Tab.LIVE, Tab.CONTROLS);
    private static final List<Tab> ALL_TABS = List.of(Tab.POWER, Tab.EFFECTS, Tab.CHOICES, Tab.CONTROLS);

    private final InteractiveRun run;
    private final BudgetSlider budget;
    private final ControlsTab controls;
    private final PanelState state;
    private float scroll;
    private String tooltip = "";

    enum Tab {
        LIVE("Live"),
        POWER("Power"),
        EFFECTS("Effects"),
        CHOICES("Choices"),
        CONTROLS("Controls");

        final String title;

        Tab(String title) {
            this.title = title;
        }
    }

    Panel(InteractiveRun run, BudgetSlider budget, ControlsTab controls, PanelState state) {
        this.state = state;
        this.run = run;
        this.budget = budget;
        this.controls = controls;
    }

    static double shareOfWidth(Size window, float density) {
        return WIDTH * Overlay.pixelsPerPoint(window, density) / window.width();
    }

    /** Draws the panel with nothing in it but words, for the time before there is a run. */
    static void drawWaiting(Widgets widgets, String words) {
        widgets.panel(area(widgets));
        widgets.paragraph(new Column(area(widgets).inset(Theme.PADDING)), words, Theme.TEXT);
    }

    void draw(Widgets widgets, Hud hud, String reason) {
        Rect area = area(widgets);
        widgets.panel(area);
        Column column = new Column(new Rect(0, -scroll, area.width(), area.height()).inset(Theme.PADDING));
        tooltip = "";
        heading(widgets, column, hud, reason);
        tabs(widgets, column, hud);
        if (!tooltip.isEmpty()) {
            widgets.tooltip(tooltip);
        }
        float hidden = Math.max(0, -column.heightLeft());
        widgets.scrollBar(area, scroll, hidden);
        float turned = widgets.isHovered(area) ? (float) widgets.wheel * 2 * Theme.ROW : 0;
        scroll = Math.max(0, Math.min(hidden, scroll - turned));
    }

    private static Rect area(Widgets widgets) {
        return widgets.window.withWidth(WIDTH);
    }

    private void heading(Widgets widgets, Column column, Hud hud, String reason) {
        hud.drawWatts(widgets.canvas, column);
        double displayWatts = run.telemetry.displayWatts();
        if (!Double.isNaN(displayWatts)) {
            widgets.canvas.text(
                    column.row(Theme.SMALL.size()),
                    "The display's part is " + Hud.watts(displayWatts) + " " + PanelModel.KIND + ".",
                    Theme.SMALL,
                    Theme.FAINT_TEXT);
        }
        budget.draw(widgets, column, run.telemetry.watts());
        column.space();
        hud.drawPicture(widgets.canvas, column);
        // The reason always has two lines, or what is below would jump about.
        widgets.canvas.paragraph(column.row(2 * Theme.LINE), "Why: " + reason + ".", Theme.FAINT_TEXT);
    }

    private void tabs(Widgets widgets, Column column, Hud hud) {
        Rect row = column.row(Theme.ROW);
        column.space();
        float plotsHeight = Math.min(MOST_PLOTS_HEIGHT, column.heightLeft() - TITLES_AND_EFFECTS_HEIGHT);
        List<Tab> offered = plotsHeight >= 4 * LEAST_PLOT_HEIGHT ? FEW_TABS : ALL_TABS;
        Tab tab = offered.contains(state.tab) ? state.tab : offered.get(0);
        for (int place = 0; place < offered.size(); place++) {
            Tab each = offered.get(place);
            if (widgets.tab(row.cell(place, offered.size(), 0), each.title, each == tab)) {
                state.tab = each;
            }
        }
        float titleHeight = Theme.LINE + 2 * Theme.GAP;
        switch (tab) {
            case LIVE -> {
                effects(widgets, column, hud);
                column.space();
                history(widgets, column, 0.58f * plotsHeight);
                column.space();
                choices(widgets, column, hud, 0.42f * plotsHeight);
            }
            case POWER -> history(widgets, column, column.heightLeft() - 2 * titleHeight - Theme.GAP);
            case EFFECTS -> effects(widgets, column, hud);
            case CHOICES -> choices(widgets, column, hud, column.heightLeft() - titleHeight);
            case CONTROLS -> controls.draw(widgets, column);
        }
    }

    private void effects(Widgets widgets, Column column, Hud hud) {
        EffectTable.draw(widgets, column, hud.backend(), hud.blend(), run.controls);
    }

    private void history(Widgets widgets, Column column, float height) {
        HistoryPlots.power(widgets.canvas, column, run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.58f * height));
        column.space();
        HistoryPlots.error(widgets.canvas, column, run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.42f * height));
    }

    private void choices(Widgets widgets, Column column, Hud hud, float height) {
        Prospects prospects = run.prospects();
        if (prospects != null) {
            tooltip = ScatterPlot.draw(
                    widgets, column, prospects, hud, run.controls, Math.max(1.5f * LEAST_PLOT_HEIGHT, height));
        }
    }
}
