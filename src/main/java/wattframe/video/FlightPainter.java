package wattframe.video;

import java.util.Map;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.engine.SlidingMean;
import wattframe.frame.Setting;
import wattframe.gl.Format;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Screen;
import wattframe.governor.Goal;
import wattframe.governor.Reason;
import wattframe.image.Image;
import wattframe.render.FrameInput;
import wattframe.render.view.Comparison;
import wattframe.render.view.Viewport;
import wattframe.session.Session;
import wattframe.viewer.hud.Divider;
import wattframe.viewer.hud.Hud;
import wattframe.viewer.hud.Telemetry;
import wattframe.viewer.hud.WattScale;
import wattframe.viewer.ui.Overlay;
import wattframe.viewer.ui.Widgets;

/** Draws a metered flight again, a tick at a time, under a heads-up display of what was metered. */
final class FlightPainter implements AutoCloseable {
    /** Digits that changed at every frame could not be read. */
    private static final double HUD_SECONDS = 0.2;

    private static final double MEAN_SECONDS = 0.5;
    private static final double DIVIDER = 0.5;

    private final Session session;
    private final Viewport viewport;
    private final Flights flights;
    private final DoubleFunction<Goal> goalAt;
    private final WattScale scale;
    private final Telemetry telemetry;
    private final SlidingMean splitWatts = new SlidingMean(MEAN_SECONDS);
    private final Owner owner = new Owner();
    private final Screen screen;
    private final Overlay overlay;
    private final Comparison comparison;

    /** The governed flight, the best setting's, and that of the setting on the right, if the picture is split. */
    record Flights(
            MeteredFlight governed,
            MeteredFlight best,
            @Nullable Split split) {}

    /** A setting, and its own flight. */
    record Split(Setting setting, MeteredFlight flight) {}

    FlightPainter(Session session, Flights flights, DoubleFunction<Goal> goalAt) {
        this.session = session;
        this.flights = flights;
        this.goalAt = goalAt;
        viewport = session.viewport();
        scale = WattScale.spanning(
                session.policies().restingWatts(), flights.best().meanWatts());
        telemetry = new Telemetry(session.wattKinds(), MEAN_SECONDS);
        screen = new Screen(
                owner.own(RenderTarget.create(viewport.gl(), "video", Format.RGBA8, viewport.size(), Sampling.TEXELS)));
        overlay = owner.own(new Overlay(viewport.gl()));
        comparison = owner.own(new Comparison(viewport));
        viewport.live().reset();
    }

    /** A tick that the machine was too slow for gets a frame. One that the governor left out to save does not. */
    Image paint(int tick) {
        double rate = session.scenario().framesPerSecond();
        FrameInput input = session.scenario().inputAt(tick / rate);
        Map.Entry<Integer, FrameRecord> shown = flights.governed().shownAt(tick);
        FrameRecord frame = shown.getValue();
        int age = tick - shown.getKey();
        Goal goal = goalAt.apply(tick / rate);
        boolean isNew = age == 0 || tick == 0;
        if (isNew) {
            double seconds = (flights.governed().tickAfter(tick) - tick) / rate;
            telemetry.add(
                    frame, seconds, frame.metered().watts(), flights.best().wattsAt(tick), goal);
        }
        if (isNew || age >= frame.ticks()) {
            viewport.render(input, frame.blend());
        }
        Split split = flights.split();
        if (split == null) {
            screen.fillWith(viewport.output());
        } else {
            splitWatts.add(1 / rate, split.flight().wattsAt(tick));
            comparison.update(input, split.setting());
            screen.bind();
            comparison.drawSplit(DIVIDER);
        }
        if (tick % Math.max(1, Math.round(HUD_SECONDS * rate)) == 0) {
            overlay.redraw(screen.size(), widgets -> drawWidgets(widgets, frame, goal));
        }
        overlay.blendOver(screen);
        return screen.readImage();
    }

    private void drawWidgets(Widgets widgets, FrameRecord frame, Goal goal) {
        Split split = flights.split();
        if (split != null) {
            Divider.draw(
                    widgets,
                    DIVIDER,
                    label(frame.decision().reason() == Reason.FIXED ? "Fixed" : "Governed", telemetry.watts()),
                    label(split.setting().isBest() ? "Best" : "Lowest", splitWatts.value()));
        }
        Hud.of(viewport.backend(), telemetry, goal, frame).draw(widgets, scale);
    }

    private String label(String name, double watts) {
        return Double.isNaN(watts) ? name : name + ": " + Hud.watts(watts) + " " + session.wattKinds();
    }

    @Override
    public void close() {
        owner.close();
    }
}
