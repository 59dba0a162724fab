package wattframe.viewer;

import imgui.ImGui;
import imgui.ImVec4;
import wattframe.engine.FrameRecord;
import wattframe.frame.Effect;
import wattframe.io.Decimal;

/** The effects: the level being drawn, the level being eased to or held between, and pins. */
final class EffectTable {
    private static final float NAME_WIDTH = 86;
    private static final float BUTTON_WIDTH = 33;

    private EffectTable() {}

    static void draw(FrameRecord frame, Controls controls) {
        ImGui.text("Levels");
        Theme.key(Theme.ACTUAL, "now,");
        Theme.key(Theme.MUTED, "click to pin");
        if (controls.hasPins()) {
            ImGui.sameLine();
            if (ImGui.smallButton("unpin")) {
                controls.releaseAll();
            }
        }
        for (int effect = 0;
                effect < frame.decision().setting().space().effects().size();
                effect++) {
            ImGui.pushID(effect);
            row(effect, frame, controls);
            ImGui.popID();
        }
    }

    private static void row(int index, FrameRecord frame, Controls controls) {
        Effect effect = frame.decision().setting().space().effects().get(index);
        double target = frame.decision().blend().level(index);
        ImGui.alignTextToFramePadding();
        ImGui.text(effect.name());
        boolean pinned = false;
        for (int level = 0; level < effect.levels().size(); level++) {
            ImGui.sameLine(NAME_WIDTH + level * (BUTTON_WIDTH + 2));
            boolean drawn = frame.blend().nearest().level(index) == level;
            ImVec4 fill = controls.isPinned(index, level) ? Theme.ASKED : drawn ? Theme.ACTUAL : null;
            pinned |= controls.isPinned(index, level);
            if (Theme.choice(effect.levels().get(level).name(), fill, BUTTON_WIDTH)) {
                controls.togglePin(index, level);
            }
        }
        String cheaper = frame.decision().setting().levelName(index);
        if (target % 1 != 0) {
            Theme.key(Theme.PREDICTED, Decimal.format("%.0f%% %s", 100 * (target % 1), cheaper));
        } else if (frame.blend().level(index) != target) {
            Theme.key(Theme.PREDICTED, "to " + cheaper);
        } else if (pinned) {
            Theme.key(Theme.ASKED, "pinned");
        }
    }
}
