package wattframe.viewer;

import imgui.ImGui;
import imgui.ImVec2;
import imgui.ImVec4;
import imgui.extension.implot.ImPlot;
import imgui.extension.implot.flag.ImPlotAxisFlags;
import imgui.extension.implot.flag.ImPlotCol;
import imgui.extension.implot.flag.ImPlotFlags;
import imgui.extension.implot.flag.ImPlotStyleVar;
import imgui.flag.ImGuiCond;
import wattframe.io.Decimal;

/** ImPlot, with our look and with none of its panning or menus. */
final class Plot {
    static final double HEADROOM = 1.15;
    private static final int SQUARE_MARKER = 1;
    private static final ImVec4 CLEAR = new ImVec4();
    private static final ImVec2 PADDING = new ImVec2(2, 5);

    private Plot() {}

    /** The vertical axis ends a little above the labelled top. If this returns true, {@link #end} must follow. */
    static boolean begin(String id, double left, double right, double top, float height, boolean labelsBottom) {
        ImPlot.setNextPlotLimits(left, right, 0, HEADROOM * top, ImGuiCond.Always);
        // The binding reads four labels whatever the count, and crashes on a missing one.
        ImPlot.setNextPlotTicksY(0, top, 2, "0", Decimal.format(top < 1 ? "%5.3f" : "%5.1f", top), "", "", false, 0);
        pushColour(ImPlotCol.FrameBg, CLEAR);
        ImPlot.pushStyleVar(ImPlotStyleVar.PlotPadding, PADDING);
        boolean visible = ImPlot.beginPlot(
                id,
                "",
                "",
                new ImVec2(ImGui.getContentRegionAvailX(), height),
                ImPlotFlags.CanvasOnly | ImPlotFlags.NoChild | ImPlotFlags.AntiAliased,
                ImPlotAxisFlags.NoLabel | (labelsBottom ? ImPlotAxisFlags.NoGridLines : ImPlotAxisFlags.NoDecorations),
                ImPlotAxisFlags.NoLabel | ImPlotAxisFlags.NoTickMarks | ImPlotAxisFlags.NoGridLines);
        if (!visible) {
            popStyle();
        }
        return visible;
    }

    static void end() {
        ImPlot.endPlot();
        popStyle();
    }

    static void line(ImVec4 colour, double[] xs, double[] ys, int count) {
        pushColour(ImPlotCol.Line, colour);
        ImPlot.plotLine("##line", xs, ys, count, 0);
        ImPlot.popStyleColor();
    }

    static void dots(ImVec4 colour, float radius, double[] xs, double[] ys, int count) {
        pushColour(ImPlotCol.MarkerFill, colour);
        pushColour(ImPlotCol.MarkerOutline, CLEAR);
        ImPlot.pushStyleVar(ImPlotStyleVar.Marker, SQUARE_MARKER);
        ImPlot.pushStyleVar(ImPlotStyleVar.MarkerSize, radius);
        ImPlot.plotScatter("##dots", xs, ys, count, 0);
        ImPlot.popStyleVar(2);
        ImPlot.popStyleColor(2);
    }

    private static void popStyle() {
        ImPlot.popStyleVar();
        ImPlot.popStyleColor();
    }

    /** The colour is packed, since the binding's overload for a vector passes its channels in the wrong order. */
    private static void pushColour(int part, ImVec4 colour) {
        ImPlot.pushStyleColor(part, ImGui.colorConvertFloat4ToU32(colour.x, colour.y, colour.z, colour.w));
    }
}
