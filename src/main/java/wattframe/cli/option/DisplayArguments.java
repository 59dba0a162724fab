package wattframe.cli.option;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.display.PanelModel;
import wattframe.display.Strategy;
import wattframe.session.DisplayOptions;
import wattframe.task.BadInputException;

/** The options that count a display's power, and that foveate.  */
@SuppressWarnings("NullAway.Init") // Picocli sets the mixin.
public final class DisplayArguments {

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
    private FloorArguments seen;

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
    public DisplayOptions options() {
        PanelModel panel = panelName == null ? null : PanelModel.named(panelName);
        if (!foveate && (only != null || where != null || seen.isGiven())) {
            throw new BadInputException("--only, --gaze, --view-angle, --min-psnr and --min-ssim need --foveate");
        }
        if (only == Only.DISPLAY && (panel == null || !panel.followsPicture())) {
            throw new BadInputException("--only display needs a --display whose power follows the picture");
        }
        return new DisplayOptions(panel, foveate ? strategy(panel) : null, seen.gaze(), seen.floor());
    }

    /** Returns the options of a command that has no window. */
    public DisplayOptions offscreenOptions() {
        DisplayOptions options = options();
        if (followsPointer()) {
            throw new BadInputException("--gaze pointer needs a window, which only run has");
        }
        return options;
    }

    public boolean followsPointer() {
        return where == Where.POINTER;
    }

    private Strategy strategy(@Nullable PanelModel panel) {
        if (only == Only.DISPLAY) {
            return Strategy.DISPLAY;
        }
        return only == null && panel != null && panel.followsPicture() ? Strategy.JOINT : Strategy.RENDERING;
    }
}
