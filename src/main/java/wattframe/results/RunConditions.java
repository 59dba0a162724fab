package wattframe.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Warning;
import wattframe.frame.WattKind;
import wattframe.image.Size;
import wattframe.report.Summary;

/**
 * What all the runs in a folder share: the scenario and the device.
 *
 * @param path a checksum of the camera path, or null if there is none to hand
 * @param display null unless one is counted
 * @param foveation the plan in words, or null
 * @param restingWatts the part of idle that stays when no frames are drawn
 * @param battery null unless the machine runs on one
 * @param replayed whether frames were looked up in a survey instead of drawn
 */
public record RunConditions(
        String scene,
        Size size,
        double framesPerSecond,
        double seconds,
        @Nullable String path,
        long seed,
        String renderer,
        String driver,
        String backend,
        String meter,
        WattKind kind,
        Summary.@Nullable Display display,
        @Nullable String foveation,
        boolean managesClocks,
        double idleWatts,
        double restingWatts,
        Summary.@Nullable Battery battery,
        boolean replayed,
        List<Warning> warnings) {}
