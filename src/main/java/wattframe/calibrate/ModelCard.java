package wattframe.calibrate;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wattframe.io.StoredJson;
import wattframe.meter.FrameCost;
import wattframe.stored.Format1;
import wattframe.stored.SpaceSchema;
import wattframe.task.BadInputException;

/**
 * {@code models.json}: how the models beside it were made, and how well they did.
 *
 * @param shaders the backend's fingerprint
 * @param probe the probe's cost on the device that they were trained on
 */
public record ModelCard(
        int format,
        String command,
        long seed,
        String renderer,
        String shaders,
        SpaceSchema space,
        String meter,
        String wattKind,
        int scenes,
        int frames,
        FrameCost probe,
        Validation validation) {
    static final int FORMAT = 2;
    static final String FILE = "models.json";

    public ModelCard {
        if (format == 1) {
            format = FORMAT;
            shaders = Format1.withFormat2Fingerprints(shaders);
            space = Format1.SPACE;
        }
    }

    static ModelCard read(Path folder) {
        Path file = folder.resolve(FILE);
        ModelCard card = StoredJson.read(file, ModelCard.class, FORMAT);
        if (!Probe.isPlausible(card.probe)) {
            throw new BadInputException(file + ": the probe's times must be above zero");
        }
        try {
            card.space.toSpace();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is damaged: " + e.getMessage(), e);
        }
        return card;
    }

    /**
     * Figures on whole scenes that were held out of the training. Errors of power are against each frame's mean timing.
     *
     * @param frameNoise how far one timing of a frame is from the true mean, on average; null if none was repeated
     */
    public record Validation(
            int scenes,
            double powerMape,
            double busyShareMape,
            double workPowerMape,
            double qualityMae,
            double hintMae,
            double meanError,
            @Nullable Double frameNoise) {}
}
