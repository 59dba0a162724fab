package wattframe.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wattframe.io.Json;
import wattframe.io.OwnFiles;

/** The report as one HTML file, with its styles, scripts, data and pictures inside. */
public final class Page {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    private Page() {}

    /** Refuses to replace a file that is not a report. */
    public static void write(Path file, List<Results> folders) {
        OwnFiles.requireReplaceable(file, FolderLayout.IS_PAGE);
        List<Verdict> verdicts = Verdict.ofAll(folders);
        Templates.write(
                file,
                "page.jte",
                Map.of(
                        "folders", folders,
                        "verdicts", verdicts,
                        "data", Json.compact(ChartData.of(folders, verdicts)),
                        "style", resources(UPLOT + "dist/uPlot.min.css", "/report/page.css", "/report/print.css"),
                        "script",
                                resources(
                                        UPLOT + "dist/uPlot.iife.min.js",
                                        "/report/common.js",
                                        "/report/zoom.js",
                                        "/report/plot.js",
                                        "/report/levels.js",
                                        "/report/timelines.js",
                                        "/report/scatter.js",
                                        "/report/pictures.js",
                                        "/report/page.js"),
                        "licence", resources(UPLOT + "LICENSE")));
    }

    private static String resources(String... names) {
        return Stream.of(names).map(Page::resource).collect(Collectors.joining("\n"));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
