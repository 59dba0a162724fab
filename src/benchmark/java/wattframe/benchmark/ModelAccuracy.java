package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import wattframe.calibrate.ModelCard;
import wattframe.io.Decimal;
import wattframe.io.Json;

/** Publishes what training found on the scenes that it held out. */
final class ModelAccuracy {
    private ModelAccuracy() {}

    static void run() throws IOException {
        Tables tables = new Tables();
        tables.header("Folder", "`power`", "`work`", "One timing", "`quality`", "`hint`", "Mean image error");
        for (String folder : List.of("models", "models/mesh-bilinear", "models/splats")) {
            ModelCard.Validation held = Json.parse(
                            Files.readAllBytes(Stage.ROOT.resolve(folder).resolve("models.json")), ModelCard.class)
                    .validation();
            tables.row(
                    "`" + folder + "`",
                    percent(held.powerMape()),
                    percent(held.workPowerMape()),
                    percent(held.frameNoise()),
                    Decimal.format("%.3f", held.qualityMae()),
                    Decimal.format("%.3f", held.hintMae()),
                    Decimal.format("%.3f", held.meanError()));
        }
        tables.publish("models");
    }
}
