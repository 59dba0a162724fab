package wattframe.viewer;

import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.ImVec4;
import imgui.flag.ImGuiCol;
import org.jspecify.annotations.Nullable;

/** The panel's colours. Each means one thing wherever it appears, and they differ to a colour-blind eye too. */
final class Theme {
    /** This shows what is or was: the metered watts, and the level being drawn. */
    static final ImVec4 ACTUAL = new ImVec4(0.34f, 0.71f, 0.91f, 1);
    /** This shows what the models expect. */
    static final ImVec4 PREDICTED = new ImVec4(0.80f, 0.80f, 0.80f, 1);
    /** This shows what the user asked for: the budget, or a pin. */
    static final ImVec4 ASKED = new ImVec4(0.95f, 0.65f, 0.10f, 1);

    static final ImVec4 MUTED = new ImVec4(0.45f, 0.47f, 0.50f, 1);
    static final ImVec4 WIDGET = new ImVec4(0.19f, 0.21f, 0.25f, 1);
    static final ImVec4 DARK = new ImVec4(0.05f, 0.06f, 0.08f, 1);

    private Theme() {}

    static void apply() {
        ImGuiStyle style = ImGui.getStyle();
        // Smoothed edges double the triangles, and the panel's watts come out of the budget.
        style.setAntiAliasedFill(false);
        style.setWindowBorderSize(0);
        style.setWindowMinSize(1, 1);
        style.setItemSpacing(5, 4);
        style.setFramePadding(4, 2);
        style.setColor(ImGuiCol.WindowBg, DARK.x, DARK.y, DARK.z, 0.88f);
        for (int part : new int[] {ImGuiCol.FrameBg, ImGuiCol.Button, ImGuiCol.Tab}) {
            style.setColor(part, WIDGET.x, WIDGET.y, WIDGET.z, 1);
        }
        for (int part : new int[] {ImGuiCol.SliderGrab, ImGuiCol.SliderGrabActive}) {
            style.setColor(part, ASKED.x, ASKED.y, ASKED.z, 0.7f);
        }
        style.setColor(ImGuiCol.TextDisabled, 0.62f, 0.64f, 0.67f, 1);
    }

    /** Users' text goes through here, since ImGui's other calls take a format. */
    static void wrapped(String text) {
        ImGui.pushTextWrapPos(0);
        ImGui.textUnformatted(text);
        ImGui.popTextWrapPos();
    }

    /** Draws a word of a plot's legend in its colour, on the same line as what came before. */
    static void key(ImVec4 colour, String word) {
        ImGui.sameLine();
        // Dear ImGui's coloured text takes a format, in which a percent sign would be a directive.
        ImGui.pushStyleColor(ImGuiCol.Text, colour.x, colour.y, colour.z, 1);
        ImGui.textUnformatted(word);
        ImGui.popStyleColor();
    }

    /** Draws one of a row of buttons, filled with a colour if it is the one in force. */
    static boolean choice(String label, @Nullable ImVec4 fill, float width) {
        if (fill == null) {
            return ImGui.button(label, width, 0);
        }
        ImGui.pushStyleColor(ImGuiCol.Button, fill.x, fill.y, fill.z, 1);
        ImGui.pushStyleColor(ImGuiCol.ButtonHovered, fill.x, fill.y, fill.z, 0.8f);
        ImGui.pushStyleColor(ImGuiCol.Text, DARK.x, DARK.y, DARK.z, 1);
        boolean clicked = ImGui.button(label, width, 0);
        ImGui.popStyleColor(3);
        return clicked;
    }
}
