package wattframe.viewer;

import imgui.ImGui;
import imgui.flag.ImGuiWindowFlags;
import wattframe.display.PanelModel;
import wattframe.engine.FrameRecord;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;
import wattframe.session.PolicyName;

/** The governor's state, down the window's left edge. A short window gets the same sections as tabs. */
final class Panel {
    static final float WIDTH = 262;
    private static final float HEIGHT_FOR_ALL = 700;
    private static final float LEAST_PLOT_HEIGHT = 40;
    private static final int WINDOW_FLAGS = ImGuiWindowFlags.NoTitleBar
            | ImGuiWindowFlags.NoResize
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoSavedSettings;

    final BudgetSlider budget;
    private final InteractiveRun run;
    private final ComparisonView compare;
    private final ScatterPlot scatter;

    Panel(InteractiveRun run, ComparisonView compare) {
        this.run = run;
        this.compare = compare;
        scatter = new ScatterPlot(run.session.space());
        budget = new BudgetSlider(run);
    }

    void draw(FrameRecord frame, boolean resting) {
        float height = ImGui.getIO().getDisplaySizeY();
        ImGui.setNextWindowPos(0, 0);
        ImGui.setNextWindowSize(WIDTH, height);
        if (ImGui.begin("panel", WINDOW_FLAGS)) {
            heading(frame, resting);
            float needed = HEIGHT_FOR_ALL + (run.session.countsDisplay() ? 2 * lineHeight() : 0);
            if (height >= needed) {
                float spare = Math.min(height - needed, 300) / 3;
                history(160 + spare);
                ImGui.separator();
                EffectTable.draw(frame, run.controls);
                ImGui.separator();
                settings(frame, 125 + spare);
                ImGui.separator();
                more(frame);
            } else if (ImGui.beginTabBar("sections")) {
                tab("Power", () -> history(ImGui.getContentRegionAvailY() - 2.4f * lineHeight()));
                tab("Levels", () -> EffectTable.draw(frame, run.controls));
                tab("Settings", () -> settings(frame, ImGui.getContentRegionAvailY() - lineHeight()));
                tab("More", () -> more(frame));
                ImGui.endTabBar();
            }
        }
        ImGui.end();
    }

    private void heading(FrameRecord frame, boolean resting) {
        Telemetry telemetry = run.telemetry;
        ImGui.textColored(
                Theme.ACTUAL.x,
                Theme.ACTUAL.y,
                Theme.ACTUAL.z,
                1,
                run.session.countsDisplay() ? telemetry.power("in all") : telemetry.power());
        ImGui.sameLine();
        ImGui.textDisabled("(" + run.session.renderer().meter().name() + ")");
        ImGui.sameLine();
        ImGui.text(resting ? "at rest" : Decimal.format("%.0f fps", telemetry.framesPerSecond()));
        if (run.session.countsDisplay()) {
            part(
                    "Rendering",
                    telemetry.renderingWatts(),
                    run.session.renderer().meter().kind().label());
            part("Display", telemetry.displayWatts(), PanelModel.KIND);
        }
        budget.draw();
        // The text always takes two lines, or what is below would jump about.
        float below = ImGui.getCursorPosY() + 2 * ImGui.getTextLineHeight() + 4;
        Theme.wrapped("Why: " + frame.decision().reason().words() + ".");
        ImGui.setCursorPosY(below);
    }

    private static void part(String name, double watts, String kind) {
        ImGui.textDisabled(name);
        ImGui.sameLine(86);
        ImGui.text(Double.isNaN(watts) ? "no reading" : Decimal.format("%.2f W %s", watts, kind));
    }

    private void history(float height) {
        HistoryPlots.power(run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.6f * height));
        HistoryPlots.error(run.telemetry, Math.max(LEAST_PLOT_HEIGHT, 0.4f * height));
    }

    private void settings(FrameRecord frame, float height) {
        Prospects prospects = run.prospects();
        if (prospects != null) {
            scatter.draw(prospects, frame.blend().nearest(), run.controls, Math.max(LEAST_PLOT_HEIGHT, height));
        }
    }

    private void more(FrameRecord frame) {
        policy(frame);
        comparison();
        Theme.wrapped(run.telemetry.saving());
        if (!run.session.clocks().line().isEmpty()) {
            Theme.wrapped(run.session.clocks().line() + ".");
        }
    }

    private void policy(FrameRecord frame) {
        label("Policy");
        ImGui.setNextItemWidth(-1);
        if (ImGui.beginCombo("##policy", run.controls.policy().toString())) {
            for (PolicyName name : PolicyName.values()) {
                if (!name.needsSurvey() && ImGui.selectable(name.toString(), name == run.controls.policy())) {
                    double watts = frame.decision().drawnWatts();
                    run.controls.choose(name, watts > 0 ? watts : Double.POSITIVE_INFINITY);
                }
            }
            ImGui.endCombo();
        }
    }

    private void comparison() {
        label("Compare");
        for (ComparisonView.Mode mode : ComparisonView.Mode.values()) {
            if (mode != ComparisonView.Mode.OFF) {
                ImGui.sameLine();
            }
            if (Theme.choice(mode.label + "##compare", mode == compare.mode() ? Theme.ASKED : null, 40)) {
                compare.setMode(mode);
            }
        }
        Prospects prospects = run.prospects();
        if (compare.mode() != ComparisonView.Mode.OFF && prospects != null) {
            Theme.wrapped(Decimal.format(
                    "Outside the budget: %.0f ms a frame in motion, %.1f W predicted.",
                    1000 * compare.extraSeconds(), prospects.watts(compare.other()) - run.session.idleWatts()));
        }
    }

    private static void label(String text) {
        ImGui.alignTextToFramePadding();
        ImGui.text(text);
        ImGui.sameLine(72);
    }

    private static void tab(String title, Runnable content) {
        if (ImGui.beginTabItem(title)) {
            content.run();
            ImGui.endTabItem();
        }
    }

    private static float lineHeight() {
        return ImGui.getTextLineHeightWithSpacing();
    }
}
