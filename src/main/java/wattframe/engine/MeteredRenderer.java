package wattframe.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.DrawnFrame;
import wattframe.meter.ExtraWork;
import wattframe.meter.FrameCost;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.PassInfo;
import wattframe.render.RenderView;
import wattframe.render.view.ErrorSampler;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.task.AwakeClock;
import wattframe.task.Progress;

/** A viewport with a timer and a meter on it, which is the source of live frames. It chooses nothing. */
public final class MeteredRenderer implements FrameSource, AutoCloseable {
    private static final long RUN_UP_NANOS = 8_000_000;
    private static final int RUN_UP_FRAMES = 3;
    /** No frame fits in this interval. */
    private static final double NO_TIME = 1e-9;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final Viewport viewport;
    private final FrameTimer timer;
    private final PassTimer fixedWork;
    private final PowerMeter meter;
    private final Progress progress;
    private final ClockHold clockHold;
    private @Nullable FrameStats stats;
    private double watts = Double.NaN;
    private boolean meterFailed;

    /** Starts with an empty scene. The caller keeps the meter. */
    public MeteredRenderer(Gl gl, Backend backend, Size size, PowerMeter meter, Progress progress) {
        this.gl = gl;
        this.meter = meter;
        this.progress = progress;
        clockHold = new ClockHold(meter, progress);
        viewport = owner.own(new Viewport(gl, backend, Scene.empty(), size));
        timer = owner.own(FrameTimer.suiting(gl));
        // Only a meter that works from each frame's time reads higher when the device is slower.
        fixedWork = new PassTimer(
                timer,
                PassInfo.ofFixedWork(backend.passes())
                        .filter(pass -> meter.readsEachFrame())
                        .map(PassInfo::name)
                        .orElse(""));
    }

    /** Makes a second renderer on the same device, metered by CPU time, for timing another scene in between. */
    public MeteredRenderer sibling(Size size) {
        return new MeteredRenderer(gl, backend(), size, new CpuTimeMeter(), Progress.SILENT);
    }

    public Gl gl() {
        return gl;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Backend backend() {
        return viewport.backend();
    }

    public SettingSpace space() {
        return viewport.space();
    }

    public PowerMeter meter() {
        return meter;
    }

    public ClockHold clockHold() {
        return clockHold;
    }

    /** Loads a scene and compiles all that it needs, so that no later frame pays for that. */
    public void load(Scene scene) {
        load(scene, () -> {});
    }

    /** Runs {@code loaded} as soon as the scene can be drawn, which is before every variant has been. */
    public void load(Scene scene, Runnable loaded) {
        load(scene, loaded, true);
    }

    /** Loads a scene that will be timed at whole settings only. Compiling is much of a short recording's time. */
    public void loadWithoutTransitions(Scene scene) {
        load(scene, () -> {}, false);
    }

    private void load(Scene scene, Runnable loaded, boolean transitions) {
        stats = null;
        viewport.load(scene);
        loaded.run();
        viewport.warmUp(transitions);
        if (transitions) {
            viewport.scaleHints();
        }
        clockHold.noteHeavyWork();
    }

    @Override
    public FrameStats preview(Approach approach, Setting setting) {
        viewport.prime(approach.before(), setting.asBlend());
        viewport.render(approach.input(), setting.asBlend());
        return viewport.awaitStats();
    }

    @Override
    public double errorOfPreview(FrameInput input, Setting setting) {
        viewport.reference().draw(input);
        return viewport.reference().errorOfLastFrame();
    }

    @Override
    public MeteredFrame draw(
            FrameInput input, Blend blend, double start, double intervalSeconds, Supplier<ExtraWork> afterRender) {
        long startNanos = AwakeClock.SYSTEM.nanos();
        timer.begin();
        viewport.live().render(input, blend, fixedWork);
        ExtraWork extra = afterRender.get();
        FrameCost cost = timer.end();
        RenderView view = viewport.live().view();
        FrameStats newest = viewport.pollStats();
        if (newest == null && stats == null) {
            newest = viewport.awaitStats();
            cost = timer.await();
        }
        stats = newest != null ? newest : Objects.requireNonNull(stats);
        Blend base = viewport.extension().baseBlend(blend);
        extra = extra.plus(1, view.zoneOperations(stats, base))
                .plus(viewport.size().pixels(), viewport.extension().postProcessPerPixel());
        DrawnFrame frame = new DrawnFrame(start + intervalSeconds, intervalSeconds, base, stats, cost, extra);
        return accountLive(frame, startNanos);
    }

    /** Meters work on the view last drawn, which gives the number of frames at the best setting that it came to. */
    MeteredFrame drawPartOfBest(double start, double intervalSeconds, DoubleSupplier work) {
        long startNanos = AwakeClock.SYSTEM.nanos();
        timer.begin();
        // A meter counts one whole frame at the blend, so the reference's share makes up the difference.
        ExtraWork extra = ExtraWork.reference(work.getAsDouble() - 1);
        return accountLive(
                new DrawnFrame(
                        start + intervalSeconds,
                        intervalSeconds,
                        space().best().asBlend(),
                        Objects.requireNonNull(stats),
                        timer.end(),
                        extra),
                startNanos);
    }

    /** A sensor lives in real time, in which the frame's interval is not yet over. */
    private MeteredFrame accountLive(DrawnFrame frame, long startNanos) {
        double realTime = frame.time() - frame.intervalSeconds() + (AwakeClock.SYSTEM.nanos() - startNanos) * 1e-9;
        return account(frame, meter.needsRealTime() ? realTime : frame.time());
    }

    @Override
    public ErrorSampler sampler() {
        return viewport.reference();
    }

    @Override
    public boolean isFading() {
        return viewport.live().isFading();
    }

    @Override
    public boolean needsRealTime() {
        return meter.needsRealTime();
    }

    public MeteredFrame time(Approach approach, Setting setting) {
        return time(approach, setting.asBlend());
    }

    /** Times a frame at the device's full speed. It waits, so the statistics and the cost are the frame's own. */
    public MeteredFrame time(Approach approach, Blend blend) {
        FrameInput input = approach.input();
        // A GPU slows down when it is given time, so it is kept busy with the same frame first.
        long start = System.nanoTime();
        while (!gl.isSoftware() && System.nanoTime() - start < RUN_UP_NANOS) {
            for (int frame = 0; frame < RUN_UP_FRAMES; frame++) {
                viewport.render(input, blend);
            }
            gl.finish();
        }
        clockHold.noteFullSpeed();
        startAfresh(approach, blend);
        return draw(input, blend, 0, NO_TIME, () -> ExtraWork.NONE);
    }

    /** Has the next frame waited for, or a GPU that runs behind would report the picture before. */
    void startAfresh(Approach approach, Blend blend) {
        viewport.prime(approach.before(), blend);
        timer.await();
        stats = null;
    }

    /** Times a frame of a camera that stands still. */
    public MeteredFrame time(FrameInput input, Setting setting) {
        return time(Approach.still(input), setting);
    }

    /** Times each pass that a frame runs. Only on a software rasteriser do these add up to the frame's cost. */
    public Map<String, FrameCost> timePasses(Approach approach, Setting setting) {
        Map<String, FrameCost> costs = new LinkedHashMap<>();
        viewport.prime(approach.before(), setting.asBlend());
        timer.begin();
        viewport.live().render(approach.input(), setting.asBlend(), pass -> {
            timer.end();
            costs.put(pass, timer.await());
            timer.begin();
        });
        timer.end();
        return costs;
    }

    /** Tells the meter of a frame as if it had been drawn again, which is all that a simulation needs. */
    MeteredFrame repeat(DrawnFrame earlier, double start, double intervalSeconds) {
        double end = start + intervalSeconds;
        return account(
                new DrawnFrame(end, intervalSeconds, earlier.blend(), earlier.stats(), earlier.cost(), earlier.extra()),
                end);
    }

    boolean hasLostMeter() {
        return meterFailed;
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
        // A resized picture is no slower device.
        double fixedSeconds = fixedWork.take() / viewport.size().pixels();
        if (reading != null) {
            reading = new PowerReading(
                    reading.time(), reading.watts(), reading.windowSeconds(), reading.kind(), fixedSeconds);
            watts = reading.watts();
        }
        return new MeteredFrame(frame, cost, reading, watts, Double.NaN);
    }

    @Override
    public void close() {
        owner.close();
    }
}
