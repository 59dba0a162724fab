package wattframe.cli;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.bench.Plans;
import wattframe.bench.Scenario;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.Strategy;
import wattframe.engine.MeteredRenderer;
import wattframe.governor.PowerModel;
import wattframe.render.Foveation;
import wattframe.render.Renderer;
import wattframe.task.BadInputException;

/** The options that count a display's power, and that foveate. A new one has them all off. */
final class DisplayArguments {

    @Option(
            names = "--display",
            paramLabel = "PANEL",
            description = "Count a display's modelled power too: powergs, oled-vr, or a panel's JSON file.")
    private @Nullable String panelName;

    @Option(
            names = "--foveate",
            description = "Render less away from the gaze; with --display, shift colours there too.")
    private boolean foveate;

    @Option(
            names = "--only",
            paramLabel = "WHAT",
            description = "With --foveate, save on 'rendering' or 'display' alone.")
    private @Nullable Only only;

    @Option(names = "--gaze", paramLabel = "WHERE", description = "centre (the default), or pointer in a window.")
    private @Nullable Where where;

    @Mixin
    private FloorArguments seen = new FloorArguments();

    private @Nullable PanelModel panel;

    private enum Only {
        RENDERING,
        DISPLAY
    }

    private enum Where {
        CENTRE,
        CENTER,
        POINTER
    }

    /** Reads the panel's file, and refuses options that would do nothing. */
    void check() {
        panel = panelName == null ? null : PanelModel.named(panelName);
        if (!foveate && (only != null || where != null || seen.isGiven())) {
            throw new BadInputException("--only, --gaze, --view-angle, --min-psnr and --min-ssim need --foveate");
        }
        if (only == Only.DISPLAY && (panel == null || !panel.followsPicture())) {
            throw new BadInputException("--only display needs a --display whose power follows the picture");
        }
        seen.gaze();
        seen.floor();
    }

    /** For a command that has no window. */
    void checkOffscreen() {
        check();
        if (followsPointer()) {
            throw new BadInputException("--gaze pointer needs a window, which only run has");
        }
    }

    boolean isOn() {
        return panelName != null || foveate;
    }

    boolean followsPointer() {
        return where == Where.POINTER;
    }

    /** Null if none is counted. Only after {@link #check}. */
    @Nullable
    PanelModel panel() {
        return panel;
    }

    /**
     * Plans the foveation of the rig's scene if that was asked for, puts it in force, and says what it is.
     *
     * @param whole predicts an unfoveated picture's power; it is asked for only if the meter has no formula
     */
    void foveate(MeteredRenderer rig, Scenario scenario, Supplier<PowerModel> whole, Console console) {
        if (!foveate) {
            return;
        }
        Strategy strategy = strategy();
        Renderer renderer = rig.renderer();
        renderer.foveate(Foveation.NONE);
        renderer.lookAt(seen.gaze());
        Foveation plan;
        try (FoveationPlanner planner =
                Plans.planner(rig, scenario, seen.floor(), panel == null ? PanelModel.NONE : panel, whole, console)) {
            plan = planner.plan(strategy);
        }
        renderer.foveate(plan);
        renderer.warmUp();
        console.note("Foveation (" + strategy.label() + "): " + plan + ".");
    }

    private Strategy strategy() {
        if (only == Only.DISPLAY) {
            return Strategy.DISPLAY;
        }
        return only == null && panel != null && panel.followsPicture() ? Strategy.JOINT : Strategy.RENDERING;
    }
}
