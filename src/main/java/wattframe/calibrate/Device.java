package wattframe.calibrate;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.gl.GpuIdentity;
import wattframe.stored.Format1;

/**
 * The GPU, driver, meter and backend that a profile belongs to.
 *
 * @param conditions mains or battery, and the power limit
 * @param shaders the backend's fingerprint
 */
public record Device(String backend, String renderer, String driver, String meter, String conditions, String shaders) {
    public static Device of(MeteredRenderer renderer) {
        return new Device(
                renderer.backend().name(),
                renderer.gl().renderer(),
                renderer.gl().version(),
                renderer.meter().name(),
                renderer.meter().conditions(),
                renderer.backend().fingerprint().costs());
    }

    /** Leaves out what changes by itself and hardly alters the watts: the kernel's version, and the power limit. */
    public Device lasting() {
        return new Device(
                backend,
                GpuIdentity.withoutKernel(renderer),
                driver,
                meter,
                conditions.replaceAll("(, )?limit \\d+ W", ""),
                shaders);
    }

    /** Devices that can stand side by side have different names; a newer driver or renderer takes the old one's. */
    String fileName() {
        Device lasting = lasting();
        String words = (lasting.renderer + " " + meter).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        // Release 1 had one backend, whose profiles keep their names.
        UUID identity = UUID.nameUUIDFromBytes((String.join("\n", lasting.renderer, meter, lasting.conditions)
                        + (backend.equals(Format1.BACKEND) ? "" : "\n" + backend))
                .getBytes(StandardCharsets.UTF_8));
        return words.substring(0, Math.min(words.length(), 60)) + "-"
                + identity.toString().substring(0, 8) + ".zip";
    }

    /** Returns why a profile of the stored device does not serve this one, or null if it does. */
    @Nullable
    String objectionTo(Device stored) {
        if (!fileName().equals(stored.fileName())) {
            return "is of another device: " + String.join(", ", stored.renderer, stored.meter, stored.conditions);
        }
        return driver.equals(stored.driver) ? null : "is out of date: it was made with the driver " + stored.driver;
    }
}
