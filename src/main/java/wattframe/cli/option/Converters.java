package wattframe.cli.option;

import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import wattframe.asset.SceneOptions;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.io.FileNames;
import wattframe.session.BatteryLife;
import wattframe.session.Budget;
import wattframe.session.PolicyName;
import wattframe.task.BadInputException;

/** Turns options, as people type them, into values. */
public final class Converters {
    private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,5})\\s*[xX×*]\\s*(\\d{1,5})\\s*");
    private static final Pattern TWO_NUMBERS =
            Pattern.compile("[1-9]\\d+,[1-9]\\d+|(30|60),[1-9]|[1-9],(10|12|15|[2-9]0)");
    /** These are video's rates, which are 1000/1001 of a whole one. */
    private static final Pattern VIDEO_RATE = Pattern.compile("23,98|29,97|47,95|59,94|119,88|143,86|239,76");

    /** All that one {@code --budget} gives. */
    record Budgets(List<Budget> values) {}

    private Converters() {}

    public static void register(CommandLine commandLine) {
        commandLine.registerConverter(Size.class, explaining(Converters::size));
        commandLine.registerConverter(Vector3dc.class, explaining(Converters::point));
        commandLine.registerConverter(Path.class, Converters::path);

        commandLine.registerConverter(Budgets.class, explaining(text -> new Budgets(Budget.parseList(text))));
        commandLine.registerConverter(int.class, explaining(text -> (int) whole(text, Integer.MAX_VALUE)));
        commandLine.registerConverter(long.class, explaining(text -> whole(text, Long.MAX_VALUE)));
        commandLine.registerConverter(BatteryLife.class, explaining(BatteryLife::parse));
        commandLine.registerConverter(PolicyName.class, explaining(PolicyName::parse));
        commandLine.registerConverter(Double.class, explaining(Decimal::parse));
    }

    /** Reads a {@code --setting}, which must wait until it is known which space it is of. */
    public static Setting setting(String text, SettingSpace space) {
        try {
            return space.parse(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--setting: " + e.getMessage(), e);
        }
    }

    private static long whole(String text, long most) {
        String digits = text.strip();
        if (!digits.matches("[+-]?\\d+")) {
            throw new IllegalArgumentException("'" + text + "' is not a whole number in plain digits, such as 20000");
        }
        if (new BigInteger(digits).abs().compareTo(BigInteger.valueOf(most)) > 0) {
            throw new IllegalArgumentException("'" + text + "' is too large");
        }
        return Long.parseLong(digits);
    }

    /** Reads the number of an option whose values are mostly whole, so that 30,15 may well be meant as two of them. */
    static double oneNumber(String text, String unit) {
        String number = text.strip().replaceFirst("(?i)\\h*(" + unit + ")$", "");
        double value = Decimal.parse(number);
        if (TWO_NUMBERS.matcher(number).matches()) {
            throw new IllegalArgumentException("'" + text + "' is ambiguous: it takes one number, so write "
                    + number.replace(',', '.') + " or run once for each");
        }
        return value;
    }

    private static double positive(double value) {
        if (value <= 0) {
            throw new IllegalArgumentException("it must be above zero");
        }
        return value;
    }

    private static Path path(String text) {
        try {
            return FileNames.typed(text);
        } catch (InvalidPathException e) {
            throw new TypeConversionException("'" + text + "': " + FileNames.whyInvalid(e));
        }
    }

    private static Size size(String text) {
        Matcher match = SIZE.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a size such as 1280x720");
        }
        return new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    private static Vector3dc point(String text) {
        String[] parts = text.replaceAll("^\\s*[\\[(]|[\\])]\\s*$", "").strip().split("\\s*,\\s*|\\s+", -1);
        if (parts.length != 3) {
            throw new IllegalArgumentException("'" + text + "' is not three numbers such as 1,2.5,-3");
        }
        return new Vector3d(Decimal.parse(parts[0]), Decimal.parse(parts[1]), Decimal.parse(parts[2]));
    }

    // Picocli shows the message of this exception alone, and wraps any other in a class name.
    private static <T> ITypeConverter<T> explaining(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    /** A number above zero. */
    public static final class Positive implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            return explaining(typed -> positive(Decimal.parse(typed))).convert(text);
        }
    }

    /** A length of time above zero, with or without its unit. */
    public static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            return explaining(typed -> positive(oneNumber(typed, "s"))).convert(text);
        }
    }

    /** Frames a second, above zero, with or without the unit. */
    public static final class Rate implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            String plain = VIDEO_RATE.matcher(text.strip()).lookingAt() ? text.replace(',', '.') : text;
            return explaining(typed -> positive(oneNumber(typed, "fps|hz"))).convert(plain);
        }
    }

    /** An angle, with or without its unit. */
    public static final class Degrees implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            return explaining(typed -> oneNumber(typed, "°|deg")).convert(text);
        }
    }

    /** A ratio in decibels, with or without its unit. */
    public static final class Decibels implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            return explaining(typed -> oneNumber(typed, "db")).convert(text);
        }
    }

    /** An image error above zero. 2% is the same as 0.02. */
    public static final class ImageError implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            String number = text.replaceFirst("\\h*(%|pct)\\h*$", "");
            double value = new Positive().convert(number);
            return number.equals(text) ? value : value / 100;
        }
    }

    /** A moment from zero on, with or without its unit. */
    public static final class Moment implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            double value = explaining(typed -> oneNumber(typed, "s")).convert(text);
            if (value < 0) {
                throw new TypeConversionException("it must be zero or more");
            }
            return value;
        }
    }

    /** Stops of exposure, with or without their unit. */
    public static final class Stops implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            double stops = explaining(Decimal::parse).convert(text.replaceFirst("(?i)\\s*EV\\s*$", ""));
            if (Math.abs(stops) > SceneOptions.MOST_STOPS) {
                throw new TypeConversionException("it must be from -16 to 16 stops");
            }
            return stops;
        }
    }

    /** A power, with or without its unit. */
    public static final class Watts implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            try {
                Budget power = Budget.parse(text);
                if (power.form() == Budget.Form.TOTAL
                        && !TWO_NUMBERS.matcher(text.strip()).lookingAt()) {
                    return power.amount();
                }
            } catch (IllegalArgumentException notABudget) {
                // Its message would speak of a budget.
            }
            throw new TypeConversionException("'" + text + "' is not one power above zero, such as 160W or 7.5W");
        }
    }
}
