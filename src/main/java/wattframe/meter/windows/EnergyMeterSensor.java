package wattframe.meter.windows;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.EnergyCounter;
import wattframe.meter.sensor.RaplDomain;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** One of the processor's RAPL counters, as Windows 11 offers them to any user. */
public final class EnergyMeterSensor implements Sensor {
    private final List<EnergyMeter> devices;
    private final Channel channel;
    private final EnergyCounter counter = new EnergyCounter(RaplDomain.WINDOW_SECONDS);

    private record Channel(RaplDomain domain, EnergyMeter device, int index, int count) {}

    private EnergyMeterSensor(List<EnergyMeter> devices, Channel channel) {
        this.devices = devices;
        this.channel = channel;
    }

    public static Sensor open(UnaryOperator<String> libraries, boolean rendersOnIntegratedGpu) {
        List<EnergyMeter> devices = EnergyMeter.openAll(libraries);
        try {
            return new EnergyMeterSensor(
                    devices,
                    RaplDomain.suiting(rendersOnIntegratedGpu).stream()
                            .flatMap(domain -> devices.stream().flatMap(device -> find(domain, device)))
                            .findFirst()
                            .orElseThrow(() -> new MeterFailure("Windows offers no energy meter for the processor;"
                                    + " that needs Windows 11, outside a virtual machine")));
        } catch (MeterFailure failure) {
            devices.forEach(EnergyMeter::close);
            throw failure;
        }
    }

    private static Stream<Channel> find(RaplDomain domain, EnergyMeter device) {
        List<String> names = device.channels();
        int index = names.indexOf(domain == RaplDomain.GRAPHICS ? "RAPL_Package0_PP1" : "RAPL_Package0_PKG");
        // A processor with no counter for a domain may still list it, and leave it at zero.
        return index < 0 || device.joules(index, names.size()) == 0
                ? Stream.empty()
                : Stream.of(new Channel(domain, device, index, names.size()));
    }

    @Override
    public Datasheet datasheet() {
        return channel.domain().datasheet();
    }

    @Override
    public @Nullable Sample read(double seconds) {
        return counter.add(seconds, channel.device().joules(channel.index(), channel.count()));
    }

    @Override
    public void close() {
        devices.forEach(EnergyMeter::close);
    }
}
