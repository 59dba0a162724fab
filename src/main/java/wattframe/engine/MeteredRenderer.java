package wattframe.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.display.PanelModel;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.gl.Gl;
import wattframe.image.Size;
import wattframe.meter.DrawnFrame;
import wattframe.meter.Extras;
import wattframe.meter.FrameCost;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.render.Crossfade;
import wattframe.render.Foveation;
import wattframe.render.MeanLight;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.task.Progress;

/** A renderer with a timer and a meter on it: draws a frame and says what it cost. It chooses nothing. */
public final class MeteredRenderer implements AutoCloseable {
    private static final long RUN_UP_NANOS = 8_000_000;
    private static final int RUN_UP_FRAMES = 3;
    /** An interval that no frame fits in. */
    private static final double NO_TIME = 1e-9;

    private final Gl gl;
    private final Renderer renderer;
    private final Crossfade crossfade;
    private final FrameTimer timer;
    private final PowerMeter meter;
    private final Progress progress;
    private @Nullable CountedDisplay screen;
    private @Nullable FrameStats stats;
    private double watts = Double.NaN;
    private boolean meterFailed;

    /** Starts with an empty scene. The caller keeps the meter. */
    public MeteredRenderer(Gl gl, Size size, PowerMeter meter, Progress progress) {
        this.gl = gl;
        this.meter = meter;
        this.progress = progress;
        renderer = new Renderer(gl, Scene.empty(), size);
        crossfade = new Crossfade(gl, renderer);
        timer = FrameTimer.suiting(gl);
    }

    public Gl gl() {
        return gl;
    }

    public Renderer renderer() {
        return renderer;
    }

    public PowerMeter meter() {
        return meter;
    }

    /** From now on, every reading includes what this panel draws to show the frame. Call it at most once. */
    public void showOn(PanelModel panel) {
        screen = new CountedDisplay(panel, new MeanLight(gl, renderer), meter);
    }

    /** Null unless a display is counted. */
    public @Nullable PanelModel panel() {
        return screen == null ? null : screen.panel();
    }

    /** What labels its readings. */
    public String wattKinds() {
        return meter.kind().label() + (screen == null ? "" : " and " + PanelModel.KIND);
    }

    /** What a counted display draws above black for the newest frame that the GPU has finished; otherwise zero. */
    double pictureWatts() {
        return screen == null ? 0 : screen.pictureWatts();
    }

    /** The same for the renderer's output as it stands. It waits for the GPU. */
    double measurePictureWatts() {
        if (screen != null) {
            screen.light().measureNow();
        }
        return pictureWatts();
    }

    /** Moves the gaze, in shares of the picture from its top left. */
    public void lookAt(double across, double down) {
        renderer.lookAt(renderer.gaze().at(across, down));
    }

    /** Also compiles all that the scene needs, so that no later frame pays for it. */
    public void load(Scene scene) {
        renderer.load(scene);
        renderer.warmUp();
        stats = null;
    }

    /**
     * Draws and meters one frame, without waiting for a GPU.
     *
     * @param now when the frame's interval starts
     * @param afterRender more work that is part of this frame's cost; it returns the share of a reference it drew
     */
    public MeteredFrame draw(
            Camera camera, Blend blend, double now, double intervalSeconds, DoubleSupplier afterRender) {
        meter.expect(blend);
        long startNanos = System.nanoTime();
        timer.begin();
        crossfade.render(camera, blend);
        if (screen != null) {
            screen.light().request();
        }
        double referenceShare = afterRender.getAsDouble();
        FrameCost cost = timer.end();
        FrameStats newest = renderer.pollStats();
        if (newest == null && stats == null) {
            newest = renderer.awaitStats();
            cost = timer.await();
        }
        stats = newest != null ? newest : Objects.requireNonNull(stats);
        DrawnFrame frame = drawn(now, intervalSeconds, blend, stats, cost, referenceShare);
        // A sensor lives in real time, in which the frame's interval is not yet over.
        return account(frame, meter.needsRealTime() ? now + (System.nanoTime() - startNanos) * 1e-9 : frame.time());
    }

    /** What a frame costs at the device's full speed. It waits, so the statistics and the cost are the frame's own. */
    public MeteredFrame time(Camera camera, Setting setting) {
        // A GPU slows down when it is given time, so it is kept busy with the same frame first.
        long start = System.nanoTime();
        while (!gl.isSoftware() && System.nanoTime() - start < RUN_UP_NANOS) {
            for (int frame = 0; frame < RUN_UP_FRAMES; frame++) {
                renderer.render(camera, setting.asBlend());
            }
            gl.finish();
        }
        gl.finish();
        renderer.pollStats();
        timer.await();
        renderer.cut();
        stats = null;
        return draw(camera, setting.asBlend(), 0, NO_TIME, () -> 0);
    }

    /** The cost of each pass that a frame runs. Only on a software rasteriser do these add up to the frame's. */
    public Map<String, FrameCost> timePasses(Camera camera, Setting setting) {
        Map<String, FrameCost> costs = new LinkedHashMap<>();
        renderer.cut();
        timer.begin();
        renderer.render(camera, setting.asBlend(), pass -> {
            timer.end();
            costs.put(pass, timer.await());
            timer.begin();
        });
        timer.end();
        renderer.pollStats();
        return costs;
    }

    /** Tells the meter of a frame as if it had been drawn again, which is all that a simulation needs. */
    MeteredFrame repeat(MeteredFrame earlier, Setting setting, double now, double intervalSeconds) {
        return account(
                drawn(now, intervalSeconds, setting.asBlend(), earlier.stats(), earlier.cost(), 0),
                now + intervalSeconds);
    }

    boolean hasLostMeter() {
        return meterFailed;
    }

    boolean isFading() {
        return crossfade.isFading();
    }

    private DrawnFrame drawn(
            double now, double interval, Blend whole, FrameStats counts, FrameCost cost, double referenceShare) {
        Foveation foveation = renderer.foveation();
        Extras extras = new Extras(renderer.ringPixels(), foveation.recolours(), screen != null);
        return new DrawnFrame(now + interval, interval, foveation.in(0, whole), counts, cost, referenceShare, extras);
    }

    private MeteredFrame account(DrawnFrame frame, double now) {
        FrameCost cost = meter.account(frame);
        PowerReading reading = null;
        try {
            reading = meterFailed ? null : meter.poll(now);
        } catch (MeterFailure failure) {
            meterFailed = true;
            watts = Double.NaN;
            progress.note("warning: the " + meter.name() + " meter stopped: " + failure.getMessage());
        }
        if (reading != null) {
            watts = reading.watts();
        }
        MeteredFrame metered = new MeteredFrame(frame.stats(), cost, reading, watts, Double.NaN);
        return screen == null ? metered : screen.addTo(metered);
    }

    @Override
    public void close() {
        if (screen != null) {
            screen.close();
        }
        timer.close();
        crossfade.close();
        renderer.close();
    }
}
