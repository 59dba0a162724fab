package wattframe.session;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.gl.Gl;
import wattframe.image.Size;
import wattframe.meter.MeterFailure;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.Clocks;
import wattframe.meter.sensor.SensorMeter;
import wattframe.render.Backend;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;
import wattframe.window.Context;

/** The renderer, and the result of trying every meter on it. */
public record DeviceReport(
        int format,
        String renderer,
        String driver,
        @Nullable String defaultMeter,
        List<Meter> meters) {
    private static final int FORMAT = 1;
    private static final Size SIZE = new Size(320, 180);
    private static final double FRAMES_PER_SECOND = 30;

    /** One meter, with its {@code watts} at idle if it is available, and a {@code reason} if not. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Meter(
            String name,
            String kind,
            boolean available,
            @Nullable Double watts,
            @Nullable String description,
            @Nullable String conditions,
            @Nullable Long coreMhz,
            @Nullable Long memoryMhz,
            @Nullable String reason) {}

    public static DeviceReport take(
            Backend backend, @Nullable String gpu, @Nullable Double tdpWatts, Progress progress) {
        try (Context context = Context.offscreen(gpu)) {
            return take(context.gl(), backend, tdpWatts, progress);
        }
    }

    private static DeviceReport take(Gl gl, Backend backend, @Nullable Double tdpWatts, Progress progress) {
        MeterChoice choice = MeterChoice.on(gl, backend.prices(), tdpWatts, 1);
        choice.noteFasterGpu(progress);
        List<Meter> meters = MeterChoice.NAMES.stream()
                .map(name -> tryMeter(gl, backend, choice, name, progress))
                .toList();
        String defaultMeter = choice.preferred().stream()
                .filter(name -> meters.get(MeterChoice.NAMES.indexOf(name)).available())
                .findFirst()
                .orElse(null);
        return new DeviceReport(FORMAT, gl.renderer(), gl.version(), defaultMeter, meters);
    }

    private static Meter tryMeter(Gl gl, Backend backend, MeterChoice choice, String name, Progress progress) {
        String kind = MeterChoice.kindOf(name).label();
        try (PowerMeter meter = choice.named(name, progress);
                MeteredRenderer renderer = new MeteredRenderer(gl, backend, SIZE, meter, progress)) {
            double watts = Math.round(1e3
                            * SteadyStateReading.idle(renderer, FRAMES_PER_SECOND, Presenter.NONE)
                                    .watts())
                    / 1e3;
            Clocks clocks = meter instanceof SensorMeter sensor ? sensor.clocks() : Clocks.UNKNOWN;
            return new Meter(
                    name,
                    kind,
                    true,
                    watts,
                    meter.description(),
                    meter.conditions(),
                    clocks.coreMhz(),
                    clocks.memoryMhz(),
                    null);
        } catch (MeterFailure | UnavailableException failure) {
            return new Meter(name, kind, false, null, null, null, null, null, failure.getMessage());
        }
    }
}
