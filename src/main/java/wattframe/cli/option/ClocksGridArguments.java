package wattframe.cli.option;

import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import wattframe.io.Decimal;

/** A grid, and what to learn from it. */
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ClocksGridArguments {
    @Parameters(paramLabel = "GRID.csv", description = "Time, power and counters of workloads at many pairs of clocks.")
    public Path file;

    @Option(
            names = "--slowdown",
            paramLabel = "SHARE",
            converter = Share.class,
            description = "How much slower than at the top clocks a workload may run. Default: 2%%.")
    public double slowdown = 0.02;

    @Option(names = "--seed", paramLabel = "N", description = "For all that is random. Default: 1.")
    public long seed = 1;

    /** 5%, 5 and 0.05 are the same. */
    public static final class Share implements ITypeConverter<Double> {
        private static final double LARGEST_BARE_FRACTION = 0.2;

        @Override
        public Double convert(String text) {
            String plain = text.replaceAll("\\h", "");
            double number;
            try {
                number = Converters.oneNumber(plain, "%");
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + text + "' is not one share such as 2%");
            }
            if (number < 0) {
                throw new TypeConversionException("it cannot be below zero");
            }
            boolean isPercentage = plain.endsWith("%") || number >= 1;
            if (!isPercentage && number > LARGEST_BARE_FRACTION) {
                throw new TypeConversionException(
                        Decimal.format("'%s' is ambiguous; write %s%% or %.0f%%", text, plain, 100 * number));
            }
            return isPercentage ? number / 100 : number;
        }
    }
}
