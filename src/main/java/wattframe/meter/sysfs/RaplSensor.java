package wattframe.meter.sysfs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.Datasheet;
import wattframe.meter.sensor.EnergyCounter;
import wattframe.meter.sensor.RaplDomain;
import wattframe.meter.sensor.Sample;
import wattframe.meter.sensor.Sensor;

/** One of the processor's energy counters, summed over its dies. Domains overlap, so they are never added up. */
public final class RaplSensor implements Sensor {
    /** Counters that are read in turn and differ by less than this are one counter. */
    private static final double SAME_JOULES = 1;

    private final RaplDomain domain;
    private final List<Zone> zones = new ArrayList<>();
    private final EnergyCounter counter = new EnergyCounter(RaplDomain.WINDOW_SECONDS);
    private double joules;

    /** Takes the integrated GPU's own zone if that GPU is rendering and has one, and else the whole package. */
    public RaplSensor(Path sysfs, boolean rendersOnIntegratedGpu) {
        domain = RaplDomain.suiting(rendersOnIntegratedGpu).stream()
                .filter(candidate -> !folders(sysfs, candidate).isEmpty())
                .findFirst()
                .orElseThrow(() -> new MeterFailure("there is no RAPL zone in " + sysfs.resolve("class/powercap")
                        + "; load the intel_rapl_msr module (a virtual machine seldom has one)"));
        for (Path folder : folders(sysfs, domain)) {
            // Usually only root may read it, which this finds now and not after a second of trying.
            Zone zone = new Zone(folder);
            // Some kernels show an AMD package's one counter under each of its dies.
            if (zones.stream().noneMatch(other -> Math.abs(other.lastJoules - zone.lastJoules) < SAME_JOULES)) {
                zones.add(zone);
            }
        }
    }

    @Override
    public Datasheet datasheet() {
        return domain.datasheet();
    }

    @Override
    public @Nullable Sample read(double seconds) {
        for (Zone zone : zones) {
            joules += zone.joulesSinceLastRead();
        }
        return counter.add(seconds, joules);
    }

    private static List<Path> folders(Path sysfs, RaplDomain domain) {
        String name = domain == RaplDomain.GRAPHICS ? "uncore" : "package-0(-die-\\d+)?";
        return Sysfs.children(sysfs.resolve("class/powercap"), "intel-rapl(:\\d+)+").stream()
                .filter(zone -> Sysfs.text(zone.resolve("name")).matches(name))
                .toList();
    }

    /** Each zone's counter wraps by itself. */
    private static final class Zone {
        private final Path energy;
        private final double rangeJoules;
        private double lastJoules;

        Zone(Path folder) {
            energy = folder.resolve("energy_uj");
            rangeJoules = Sysfs.micros(folder.resolve("max_energy_range_uj"));
            lastJoules = Sysfs.micros(energy);
        }

        double joulesSinceLastRead() {
            double before = lastJoules;
            lastJoules = Sysfs.micros(energy);
            return lastJoules - before + (lastJoules < before ? rangeJoules : 0);
        }
    }
}
