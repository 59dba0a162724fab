package wattframe.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.io.Decimal;

/** Numbers as the page writes them. One that does not apply is a dash. */
public final class Figures {
    private static final String NONE = "–";

    private Figures() {}

    public static String fixed(@Nullable Double value, int decimals) {
        return value == null ? NONE : Decimal.format("%." + decimals + "f", value);
    }

    /** Small shares get a decimal, so that 0.4% does not read as none and 1.4% as within the limit. */
    public static String percent(@Nullable Double share) {
        return share == null ? NONE : fixed(100 * share, share != 0 && Math.abs(share) < 0.0995 ? 1 : 0) + "%";
    }

    /** Image error is a share of brightness, so it reads as a percentage. */
    public static String error(@Nullable Double error) {
        return error == null ? NONE : fixed(100 * error, 2) + "%";
    }

    public static String fps(double rate) {
        return fixed(rate, 1).replaceFirst("\\.0$", "") + " fps";
    }

    /** Returns "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return (last > 0 ? String.join(", ", items.subList(0, last)) + " and " : "") + items.get(last);
    }

    public static String watts(@Nullable Double watts, Summary summary) {
        return fixed(watts, 2) + " " + summary.wattKinds() + " watts";
    }

    /** JSON has no infinity, so equal pictures have an SSIM and no PSNR. */
    public static String psnr(Summary.Run run) {
        return run.psnrDb() == null && run.ssim() != null ? "∞" : fixed(run.psnrDb(), 1);
    }
}
