package wattframe.display;

import java.util.function.Supplier;
import wattframe.cost.Operations;
import wattframe.engine.Approach;
import wattframe.engine.FrameSource;
import wattframe.engine.MeteredFrame;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.meter.ExtraWork;
import wattframe.render.FrameInput;
import wattframe.render.view.ErrorSampler;

/** Live frames as a panel shows them: every reading includes what the panel is modelled to draw. */
public final class DisplayedFrames implements FrameSource, AutoCloseable {
    private static final Operations SUMMED_PIXEL = new Operations(21, 4, 4);

    private final MeteredRenderer renderer;
    private final PanelModel panel;
    private final MeanLight light;

    public DisplayedFrames(MeteredRenderer renderer, PanelModel panel) {
        this.renderer = renderer;
        this.panel = panel;
        light = new MeanLight(renderer.viewport());
    }

    /** Returns what the panel adds to the meter's idle reading. */
    public double idleWatts() {
        return unmetered(panel.baseWatts());
    }

    @Override
    public FrameStats preview(Approach approach, Setting setting) {
        FrameStats stats = renderer.preview(approach, setting);
        light.measureNow();
        return stats;
    }

    @Override
    public double errorOfPreview(FrameInput input, Setting setting) {
        return renderer.errorOfPreview(input, setting);
    }

    @Override
    public MeteredFrame draw(
            FrameInput input, Blend blend, double start, double intervalSeconds, Supplier<ExtraWork> afterRender) {
        MeteredFrame frame = renderer.draw(input, blend, start, intervalSeconds, () -> {
            light.request();
            return afterRender.get().plus(renderer.viewport().size().pixels(), SUMMED_PIXEL);
        });
        double displayWatts = panel.watts(light.newest());
        double added = unmetered(displayWatts);
        PowerReading part = frame.reading();
        PowerReading whole = part == null
                ? null
                : new PowerReading(
                        part.time(), part.watts() + added, part.windowSeconds(), part.kind(), part.fixedWorkSeconds());
        return new MeteredFrame(frame.drawn(), frame.cost(), whole, frame.watts() + added, displayWatts);
    }

    @Override
    public ErrorSampler sampler() {
        return renderer.sampler();
    }

    /** Returns what the panel draws above black, for the newest frame that the GPU has finished. */
    @Override
    public double otherLoadWatts() {
        return panel.watts(light.newest()) - panel.baseWatts();
    }

    @Override
    public boolean isFading() {
        return renderer.isFading();
    }

    @Override
    public boolean needsRealTime() {
        return renderer.needsRealTime();
    }

    private double unmetered(double displayWatts) {
        return renderer.meter().coversDisplay() ? 0 : displayWatts;
    }

    @Override
    public void close() {
        light.close();
    }
}
