package wattframe.calibrate;

import org.jspecify.annotations.Nullable;
import wattframe.io.Decimal;
import wattframe.meter.FrameCost;
import wattframe.stored.Format1;
import wattframe.stored.SpaceSchema;

/** The power models of one device, as ONNX files, and what is known of them. */
public record Profile(Card card, byte[] powerOnnx, byte[] workOnnx) {
    /**
     * {@code profile.json}.
     *
     * @param idleW at the paper's 1280x720 and 30 fps; a run measures its own
     * @param probe the probe's cost, which only the CPU-time meter uses
     * @param validationMape of net power, on training scenes held out of a first fit; null if too few were read
     */
    public record Card(
            int format,
            Device device,
            SpaceSchema space,
            String wattKind,
            long seed,
            double idleW,
            FrameCost probe,
            int scenes,
            int timedFrames,
            int readings,
            @Nullable Double validationMape) {
        static final int FORMAT = 2;

        /** A sound calibration is off by well under this, and a disturbed one by far more. */
        private static final double WORST_USABLE_MAPE = 0.5;

        public Card {
            if (format == 1) {
                format = FORMAT;
                device = new Device(
                        Format1.BACKEND,
                        device.renderer(),
                        device.driver(),
                        device.meter(),
                        device.conditions(),
                        Format1.withFormat2Fingerprints(device.shaders()));
                space = Format1.SPACE;
            }
        }

        /** Returns why the profile is too poor to use, or null if it is not. */
        @Nullable
        String fault() {
            return validationMape == null || validationMape <= WORST_USABLE_MAPE
                    ? null
                    : Decimal.format(
                            "is off by %.1f%% on scenes held out, where %.0f%% is allowed",
                            100 * validationMape, 100 * WORST_USABLE_MAPE);
        }

        public String describe() {
            return Decimal.format(
                    "Calibrated on %d timed frames and %d readings of %d scenes. Idle is %.2f W %s at"
                            + " 1280x720 and 30 fps; each run reads its own. %s",
                    timedFrames,
                    readings,
                    scenes,
                    idleW,
                    wattKind,
                    validationMape == null
                            ? "Too few were read to validate."
                            : Decimal.format("On scenes held out, net power is off by %.1f%%.", 100 * validationMape));
        }
    }
}
