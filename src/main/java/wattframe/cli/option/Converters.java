package wattframe.cli.option;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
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

    private Converters() {}

    public static void register(CommandLine commandLine) {
        commandLine.registerConverter(Size.class, explaining(Converters::size));
        commandLine.registerConverter(Vector3dc.class, explaining(Converters::point));
        commandLine.registerConverter(Path.class, Converters::path);

        commandLine.registerConverter(Budget.class, explaining(Budget::parse));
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

    private static Path path(String text) {
        try {
            return Path.of(text);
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
            double value = explaining(Decimal::parse).convert(text);
            if (value <= 0) {
                throw new TypeConversionException("it must be above zero");
            }
            return value;
        }
    }

    /** Zero or more. */
    public static final class NotNegative implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) throws Exception {
            double value = explaining(Decimal::parse).convert(text);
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
            Budget power = explaining(Budget::parse).convert(text);
            if (power.form() != Budget.Form.TOTAL) {
                throw new TypeConversionException("'" + text + "' is not a power such as 160W");
            }
            return power.amount();
        }
    }
}
