package wattframe.report;

import static wattframe.io.OwnFiles.marked;

import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wattframe.io.OwnFiles;
import wattframe.io.OwnFiles.Kind;

/** The files of a folder of results, and how each is known to be Wattframe's. */
public final class FolderLayout {
    public static final String PAGE = "report.html";
    public static final String PICTURES = "pictures";
    public static final String EXPORTS = "exports";
    static final String TRACE = "perfetto.json";
    static final String TRADEOFF = "tradeoff.svg";
    static final String MANGOHUD_PREFIX = "mangohud-";

    static final Predicate<Path> IS_PAGE = marked(" Wattframe report</title>");
    static final Predicate<Path> IS_MANGOHUD_LOG = marked("^os,cpu,gpu,[^\n]*\nWattframe,");
    /** Release 1 wrote the keys in either order. */
    static final Predicate<Path> IS_TRACE = marked(
            "^\\{(\"format\":\\d+,\"traceEvents\"|\"traceEvents\":\\[(\\],\"format\"|.*\\{\"name\":\"frames\"\\}))");

    static final Predicate<Path> IS_TRADEOFF = marked("^<svg [^>]*class=\"tradeoff");

    private static final Predicate<Path> IS_LOG = marked("^format,scene,policy,frame,time_s,");
    private static final String RUN = Stream.of(PolicyLegend.values())
            .map(PolicyLegend::policy)
            .collect(Collectors.joining("|", "\\d{2,}-(", ")"));

    /** They are removed in this order, so that no file outlives one that it needs or is known by. */
    public static final OwnFiles FILES = new OwnFiles(
            new Kind("", "report\\.html", IS_PAGE),
            new Kind("", "summary\\.json", marked("\"format\"\\s*:\\s*\\d.*\"renderer\".*\"idle_w\".*\"replayed\"")),
            new Kind("", "settings\\.json", marked("\"source\"\\s*:\\s*\"(predicted|surveyed)\".*\"watt_kind\"")),
            new Kind(PICTURES, RUN + "(\\.max|\\.min)?\\.png", FolderLayout::isPictureOfOurRun),
            new Kind("", RUN + "\\.csv", IS_LOG),
            new Kind(EXPORTS, MANGOHUD_PREFIX + RUN + "\\.csv", IS_MANGOHUD_LOG),
            new Kind(EXPORTS, "perfetto\\.json", IS_TRACE),
            new Kind(EXPORTS, "tradeoff\\.svg", IS_TRADEOFF));

    private FolderLayout() {}

    /** Tells whether a folder holds a further part of the interactive run in the folder above it. */
    public static boolean isLaterPart(Path folder) {
        return marked("\"idle_w\".*\"part\"\\s*:\\s*([2-9]|\\d\\d)").test(folder.resolve(Summary.FILE));
    }

    /** A PNG file has no mark, so it goes by its run's log, or by the export that {@code rm out/*} leaves. */
    private static boolean isPictureOfOurRun(Path picture) {
        String log = picture.getFileName().toString().replaceFirst("\\..*", ".csv");
        Path pictures = picture.resolveSibling("");
        return IS_LOG.test(pictures.resolveSibling(log))
                || IS_MANGOHUD_LOG.test(pictures.resolveSibling(EXPORTS).resolve(MANGOHUD_PREFIX + log));
    }
}
