package wattframe.meter.macos;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.DriverLibrary;
import wattframe.meter.sensor.EnergyCounter;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** The GPU's energy on Apple silicon. The interface is private, and needs no root. */
public final class IoReportSensor implements Sensor {
    private static final String CHANNEL = "GPU Energy";
    private static final double WINDOW_SECONDS = 0.25;

    /** The unit differs between channels, and between chips. */
    private static final Map<String, Double> JOULES_PER_UNIT = Map.of("mJ", 1e-3, "uJ", 1e-6, "nJ", 1e-9);

    private final DriverLibrary ioReport;
    private final CoreFoundation kept;
    private final Pointer channels;
    private final Pointer subscription;
    private final Pointer firstSample;
    private final EnergyCounter counter = new EnergyCounter(WINDOW_SECONDS);

    public IoReportSensor(UnaryOperator<String> libraries) {
        ioReport = CoreFoundation.load(libraries, "IOReport");
        kept = new CoreFoundation(libraries);
        try {
            Pointer group = create(kept, "IOReportCopyChannelsInGroup", kept.string("Energy Model"), null, 0L, 0L, 0L);
            channels = Objects.requireNonNull(kept.mutableCopy(group));
            PointerByReference subscribed = new PointerByReference();
            subscription = create(kept, "IOReportCreateSubscription", null, channels, subscribed, 0L, null);
            kept.own(subscribed.getValue());
            firstSample = sample(kept);
            joulesSinceFirstSample();
        } catch (MeterFailure failure) {
            kept.close();
            throw failure;
        }
    }

    @Override
    public Datasheet datasheet() {
        return new Datasheet(
                "the GPU without its memory, by the chip's own energy model",
                Datasheet.Subject.SLOW_POWER_DOMAIN,
                null);
    }

    @Override
    public @Nullable Sample read(double seconds) {
        return counter.add(seconds, joulesSinceFirstSample());
    }

    private double joulesSinceFirstSample() {
        try (CoreFoundation scope = kept.scope()) {
            Pointer delta = create(scope, "IOReportCreateSamplesDelta", firstSample, sample(scope), null);
            Pointer gpu = scope.elements(delta, "IOReportChannels").stream()
                    .filter(channel ->
                            text("IOReportChannelGetChannelName", channel).equals(CHANNEL))
                    .findFirst()
                    .orElseThrow(
                            () -> new MeterFailure("IOReport has no channel '" + CHANNEL + "'; use --meter gpu-time"));
            String unit = text("IOReportChannelGetUnitLabel", gpu);
            Double joulesPerUnit = JOULES_PER_UNIT.get(unit);
            if (joulesPerUnit == null) {
                throw new MeterFailure(
                        "IOReport counts in '" + unit + "', which is no known unit; use --meter gpu-time");
            }
            return joulesPerUnit * ioReport.callForLong("IOReportSimpleGetIntegerValue", gpu, 0);
        }
    }

    private Pointer sample(CoreFoundation owner) {
        return create(owner, "IOReportCreateSamples", subscription, channels, null);
    }

    private String text(String symbol, Pointer channel) {
        return kept.text(ioReport.callForPointer(symbol, channel)).strip();
    }

    private Pointer create(CoreFoundation owner, String symbol, @Nullable Object... arguments) {
        Pointer made = owner.own(ioReport.callForPointer(symbol, arguments));
        if (made == null) {
            throw new MeterFailure("macOS gives no energy report, as in a virtual machine (" + symbol
                    + " failed); use --meter gpu-time");
        }
        return made;
    }

    @Override
    public void close() {
        kept.close();
    }
}
