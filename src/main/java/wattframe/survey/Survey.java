package wattframe.survey;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Json;
import wattframe.io.StoredJson;
import wattframe.meter.FrameCost;
import wattframe.render.PassInfo;
import wattframe.stored.Format1;
import wattframe.stored.SpaceSchema;
import wattframe.task.BadInputException;

/**
 * A survey as it is stored: all that was measured, and nothing derived. It may be unfinished.
 *
 * @param pictures the fingerprint of all that the errors depend on
 * @param shaders that of all that the timings and statistics depend on
 * @param seconds the path's length, over which the views are evenly spread, with one at each end
 * @param probes what the probe cost, now and then among the timings
 * @param idle what an empty frame cost, likewise
 * @param blends null if the renderer holds no effect between its levels, or the survey is older than that
 * @param stale null if the survey is older than lowered frame rates
 */
public record Survey(
        int format,
        String backend,
        SpaceSchema space,
        List<PassInfo> passes,
        String scene,
        Size size,
        String renderer,
        String driver,
        String pictures,
        String shaders,
        double seconds,
        List<View> views,
        List<Timing> timings,
        List<FrameCost> probes,
        List<FrameCost> idle,
        @Nullable BlendSurvey blends,
        @Nullable StaleSurvey stale) {
    static final int FORMAT = 2;

    public Survey {
        if (format == 1) {
            format = FORMAT;
            backend = Format1.BACKEND;
            space = Format1.SPACE;
            passes = Format1.PASSES;
            pictures = Format1.withFormat2Fingerprints(pictures);
            shaders = Format1.withFormat2Fingerprints(shaders);
        }
    }

    /**
     * One place on the path.
     *
     * @param errors by setting; empty until they are measured
     * @param stats as drawn at each of {@link SurveyTable#statsSettings}; empty until they are measured
     */
    public record View(double[] eye, double[] forward, float[] errors, List<FrameStats> stats) {}

    /**
     * One frame's CPU time, in the order in which they were drawn.
     *
     * @param passMs by pass; empty if the frame was timed whole, as a check
     */
    public record Timing(int view, int setting, float workMs, float busyMs, Map<String, Float> passMs) {}

    public static Survey read(Path file) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            Survey survey = StoredJson.parse(file.toString(), in.readAllBytes(), Survey.class, FORMAT);
            SurveyCheck.requireSound(survey, file);
            return survey;
        } catch (ZipException | EOFException e) {
            throw new BadInputException(
                    file + " is no survey, or is damaged or cut short: a survey is gzipped JSON", e);
        } catch (IOException e) {
            throw BadInputException.cannot("read the survey", file, e);
        }
    }

    /** Returns whether every view is scored, and at least one round is timed. */
    public boolean isFinished() {
        SettingSpace settings = space.toSpace();
        return views.size() > 1
                && views.stream()
                        .allMatch(view -> view.errors().length == settings.size()
                                && view.stats().size()
                                        == SurveyTable.statsSettings(settings).size())
                && timings.size()
                        >= views.size()
                                * (PassCosts.settingsToTime(settings, passes).size() + Surveyor.CHECKS_PER_ROUND);
    }

    Survey with(@Nullable BlendSurvey otherBlends, StaleSurvey otherStale) {
        return new Survey(
                format,
                backend,
                space,
                passes,
                scene,
                size,
                renderer,
                driver,
                pictures,
                shaders,
                seconds,
                views,
                timings,
                probes,
                idle,
                otherBlends,
                otherStale);
    }

    void write(Path file) {
        AtomicFile.write(file, out -> {
            GZIPOutputStream zipped = new GZIPOutputStream(out);
            zipped.write(Json.compact(this).getBytes(StandardCharsets.UTF_8));
            zipped.finish();
        });
    }
}
