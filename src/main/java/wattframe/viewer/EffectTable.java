package wattframe.viewer;

import wattframe.engine.FrameRecord;
import wattframe.frame.Effect;
import wattframe.io.Decimal;
import wattframe.render.Backend;
import wattframe.viewer.ui.Colour;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The effects: the level being drawn, the level being eased to or held between, and pins. */
final class EffectTable {
    private static final float NAME_WIDTH = 72;
    private static final float BUTTONS_WIDTH = 111;
    private static final float UNPIN_WIDTH = 48;

    private EffectTable() {}

    static void draw(Widgets widgets, Column column, Backend backend, FrameRecord frame, Controls controls) {
        Rect title = column.row(Theme.LINE);
        Legend.draw(widgets.canvas, title, "Levels").key("now,", Theme.ACTUAL).key("click to pin", Theme.FAINT_TEXT);
        if (controls.hasPins() && widgets.button(title.withoutLeft(title.width() - UNPIN_WIDTH), "unpin", null)) {
            controls.releaseAll();
        }
        for (int effect = 0; effect < backend.space().effects().size(); effect++) {
            Rect row = column.row(Theme.ROW);
            widgets.canvas.text(row, backend.titleOf(effect), Theme.BODY, Theme.TEXT);
            levels(widgets, row, effect, frame, controls);
        }
    }

    private static void levels(Widgets widgets, Rect row, int index, FrameRecord frame, Controls controls) {
        Effect effect = frame.decision().setting().space().effects().get(index);

        Rect buttons = row.withoutLeft(NAME_WIDTH).withWidth(BUTTONS_WIDTH);
        boolean pinned = false;
        for (int level = 0; level < effect.levels().size(); level++) {
            boolean drawn = frame.blend().nearest().level(index) == level;
            Colour fill = controls.isPinned(index, level) ? Theme.ASKED : drawn ? Theme.ACTUAL : null;
            pinned |= controls.isPinned(index, level);
            if (widgets.button(
                    buttons.cell(level, effect.levels().size()),
                    effect.levels().get(level).name(),
                    fill)) {
                controls.togglePin(index, level);
            }
        }
        double target = frame.decision().blend().level(index);
        String cheaper = frame.decision().setting().levelName(index);
        if (target % 1 != 0) {
            widgets.canvas.rightText(
                    row, Decimal.format("%.0f%% %s", 100 * (target % 1), cheaper), Theme.BODY, Theme.PREDICTED);
        } else if (frame.blend().level(index) != target) {
            widgets.canvas.rightText(row, "to " + cheaper, Theme.BODY, Theme.PREDICTED);
        } else if (pinned) {
            widgets.canvas.rightText(row, "pinned", Theme.BODY, Theme.ASKED);
        }
    }
}
