package wattframe.cli.option;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.display.QualityFloor;
import wattframe.io.Decimal;
import wattframe.render.foveation.Gaze;
import wattframe.task.BadInputException;

/** The options that say how the picture is seen, and how good its fovea must be. */
public final class FloorArguments {
    private static final double NARROWEST_DEGREES = 10;
    private static final double WIDEST_DEGREES = 140;
    private static final double LEAST_PSNR = 20;
    /** Beyond this the shifts are smaller than an eight-bit step. */
    private static final double MOST_PSNR = 55;

    @Option(
            names = "--view-angle",
            paramLabel = "DEG",
            converter = Converters.Degrees.class,
            description = "The angle that the picture's width takes up at the eye. Default: 90.")
    private @Nullable Double viewDegrees;

    @Option(
            names = "--min-psnr",
            paramLabel = "DB",
            converter = Converters.Decibels.class,
            description = "The fovea's least PSNR against max. Default: 35.")
    private @Nullable Double psnr;

    @Option(names = "--min-ssim", paramLabel = "N", description = "The fovea's least SSIM against max. Default: 0.98.")
    private @Nullable Double ssim;

    boolean isGiven() {
        return viewDegrees != null || psnr != null || ssim != null;
    }

    /** Returns a gaze at the centre. */
    public Gaze gaze() {
        double degrees = Objects.requireNonNullElse(viewDegrees, Gaze.CENTRE.viewDegrees());
        if (degrees < NARROWEST_DEGREES || degrees > WIDEST_DEGREES) {
            throw new BadInputException(Decimal.format(
                    "--view-angle must be from %.0f to %.0f degrees", NARROWEST_DEGREES, WIDEST_DEGREES));
        }
        return new Gaze(0.5, 0.5, degrees);
    }

    public QualityFloor floor() {
        QualityFloor floor = new QualityFloor(
                Objects.requireNonNullElse(psnr, QualityFloor.USUAL.psnr()),
                Objects.requireNonNullElse(ssim, QualityFloor.USUAL.ssim()));
        if (floor.psnr() < LEAST_PSNR || floor.psnr() > MOST_PSNR) {
            throw new BadInputException(
                    Decimal.format("--min-psnr must be from %.0f to %.0f decibels", LEAST_PSNR, MOST_PSNR));
        }
        if (floor.ssim() < 0 || floor.ssim() >= 1) {
            throw new BadInputException("--min-ssim must be 0 or more and below 1, such as 0.98");
        }
        return floor;
    }
}
