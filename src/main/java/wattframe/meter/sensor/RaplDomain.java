package wattframe.meter.sensor;

import java.util.List;

/** The parts of a processor whose energy counters are read. The package contains the graphics. */
public enum RaplDomain {
    GRAPHICS("the integrated GPU without its memory, by the processor's counter"),
    PACKAGE("the whole processor with any GPU inside it, but no separate card");

    public static final double WINDOW_SECONDS = 0.5;

    private final String description;

    RaplDomain(String description) {
        this.description = description;
    }

    /** Returns the domains to look for, best first. */
    public static List<RaplDomain> suiting(boolean rendersOnIntegratedGpu) {
        return rendersOnIntegratedGpu ? List.of(GRAPHICS, PACKAGE) : List.of(PACKAGE);
    }

    public Datasheet datasheet() {
        return new Datasheet(description, Datasheet.Subject.POWER_DOMAIN, null);
    }
}
