package wattframe.viewer;

import imgui.ImDrawList;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiWindowFlags;

/** The words that lie over the picture: a passing message, the keys, loading progress and a comparison's labels. */
final class Notices {
    private static final double READING_SECONDS = 2;
    private static final double SECONDS_PER_LETTER = 0.05;
    private static final float MARGIN = 8;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int BOX_FLAGS = ImGuiWindowFlags.NoDecoration
            | ImGuiWindowFlags.NoInputs
            | ImGuiWindowFlags.NoFocusOnAppearing
            | ImGuiWindowFlags.NoSavedSettings
            | ImGuiWindowFlags.AlwaysAutoResize;
    private static final String KEYS = """
            W A S D, Q E  move; Shift is faster
            Drag          look; right button pans
            Wheel         speed, or zoom in orbit
            O             orbit or fly
            F, Home       frame the scene, go back
            R, P          record a path, play it
            - =           lower, raise the budget
            C             compare: max, min, heat
            F1, F11, F12  panel, fullscreen, shot
            H, Esc        these keys, quit
            Drop a model or an .hdr to open it.""";

    private String message = "";
    private Stopwatch shown = new Stopwatch();

    void say(String words) {
        message = words;
        shown = new Stopwatch();
    }

    /** Returns empty once there has been time to read it. */
    String message() {
        return shown.seconds() < READING_SECONDS + SECONDS_PER_LETTER * message.length() ? message : "";
    }

    /** Draws in the bottom right corner, clear of a panel of the given width. */
    void drawMessage(float left) {
        String words = message();
        if (!words.isEmpty()) {
            box("message", 1, 1, () -> {
                ImGui.pushTextWrapPos(Math.max(120, ImGui.getIO().getDisplaySizeX() - left - 3 * MARGIN));
                ImGui.textUnformatted(words);
                ImGui.popTextWrapPos();
            });
        }
    }

    static void drawStatus(String status) {
        if (!status.isEmpty()) {
            box("status", 1, 0, () -> ImGui.textUnformatted(status));
        }
    }

    static void drawKeys() {
        box("keys", 1, 0.5f, () -> ImGui.textUnformatted(KEYS));
    }

    static void drawLoading(String title, String stage, float share) {
        box("loading", 0.5f, 0.5f, () -> {
            ImGui.textUnformatted(title);
            ImGui.progressBar(share, 220, 0, stage);
        });
    }

    static void drawDivider(ComparisonView compare) {
        float x = (float) compare.divider() * ImGui.getIO().getDisplaySizeX();
        float height = ImGui.getIO().getDisplaySizeY();
        ImDrawList list = ImGui.getBackgroundDrawList();
        list.addRectFilled(x - 1, 0, x + 1, height, WHITE);
        String text = "live < > " + compare.mode().label + " ";
        float half = ImGui.calcTextSize(text).x / 2;
        list.addRectFilled(x - half - 4, height / 2 - 9, x + half + 2, height / 2 + 9, WHITE);
        list.addText(x - half, height / 2 - 7, 0xFF000000, text);
    }

    /** The two shares say where in the window the box goes, and which of its own points goes there. */
    private static void box(String id, float across, float down, Runnable content) {
        ImGuiIO io = ImGui.getIO();
        ImGui.setNextWindowPos(
                MARGIN + across * (io.getDisplaySizeX() - 2 * MARGIN),
                MARGIN + down * (io.getDisplaySizeY() - 2 * MARGIN),
                ImGuiCond.Always,
                across,
                down);
        if (ImGui.begin(id, BOX_FLAGS)) {
            content.run();
        }
        ImGui.end();
    }
}
