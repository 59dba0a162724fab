package wattframe.viewer;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.render.Backend;
import wattframe.viewer.ui.Colour;
import wattframe.viewer.ui.Column;
import wattframe.viewer.ui.Legend;
import wattframe.viewer.ui.Rect;
import wattframe.viewer.ui.Theme;
import wattframe.viewer.ui.Widgets;

/** The effects and their pins. An effect that is between two levels lights both, each by its share. */
final class EffectTable {
    private static final List<String> LEVELS = List.of("High", "Mid", "Low");
    private static final float NAME_WIDTH = 84;
    private static final float UNPIN_WIDTH = 48;

    private EffectTable() {}

    static void draw(Widgets widgets, Column column, Backend backend, Blend drawn, Controls controls) {
        Rect title = column.row(Theme.LINE);
        Legend.draw(widgets.canvas, title, "Effects").key("click to pin", Theme.FAINT_TEXT);
        if (controls.hasPins() && widgets.button(title.withoutLeft(title.width() - UNPIN_WIDTH), "Unpin", null)) {
            controls.releaseAll();
        }
        for (int effect = 0; effect < backend.space().effects().size(); effect++) {
            Rect row = column.row(Theme.ROW);
            widgets.canvas.text(row, backend.titleOf(effect), Theme.BODY, Theme.TEXT);
            for (int level = 0; level < LEVELS.size(); level++) {
                double share = 1 - Math.abs(drawn.level(effect) - level);
                Colour fill =
                        controls.isPinned(effect, level) ? Theme.ASKED : share > 0 ? Theme.ACTUAL.faded(share) : null;
                if (widgets.button(row.withoutLeft(NAME_WIDTH).cell(level, LEVELS.size()), LEVELS.get(level), fill)) {
                    controls.togglePin(effect, level);
                }
            }
        }
    }

    /** Returns a line for each effect. */
    static String describe(Backend backend, Setting setting) {
        return IntStream.range(0, backend.space().effects().size())
                .mapToObj(effect -> backend.titleOf(effect) + ": " + LEVELS.get(setting.level(effect)))
                .collect(Collectors.joining("\n"));
    }
}
