package wattframe.evidence;

import java.io.IOException;
import java.nio.file.Path;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.io.Decimal;

/** Fails unless two pictures agree from a column on. {@code tools/platforms} runs it. */
public final class SamePicture {
    /** Drivers round differently, which leaves them above this. A wrong material has given 35 dB. */
    private static final double LEAST_DECIBELS = 40;

    private SamePicture() {}

    public static void main(String[] arguments) throws IOException {
        Image expected = Pictures.read(Path.of(arguments[0]));
        int left = Integer.parseInt(arguments[2]);
        double decibels = Psnr.decibels(Psnr.meanSquaredError(
                expected, Pictures.read(Path.of(arguments[1])), pixel -> pixel % expected.width() >= left));
        System.out.println(
                Double.isInfinite(decibels)
                        ? "The pictures are identical."
                        : Decimal.format("The pictures agree to %.1f dB.", decibels));
        System.exit(decibels >= LEAST_DECIBELS ? 0 : 1);
    }
}
