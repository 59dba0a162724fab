package wattframe.scene.pruning;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;

/**
 * Draws splats on the CPU with the image formation of INRIA's rasteriser (Kerbl et al., 2023). A picture holds display
 * values over black, and its alpha is the coverage. It does not depend on the number of cores.
 */
public final class SplatRasteriser {
    /** A view is projected, sorted and blended. */
    static final int STAGES = 3;

    private final SplatCloud cloud;
    private final double nearDistance;
    private final Runnable afterStage;
    private final Footprints footprints;
    private final TileLists lists;
    private final List<TileBlender> blenders;
    private float[] derivativesByEntry = {};

    SplatRasteriser(SplatCloud cloud) {
        this(cloud, () -> {});
    }

    /** With millions of splats, a whole view is too long to go without reporting progress. */
    SplatRasteriser(SplatCloud cloud, Runnable afterStage) {
        this.cloud = cloud;
        nearDistance = cloud.nearDistance();
        this.afterStage = afterStage;
        footprints = new Footprints(cloud.splats().count());
        lists = new TileLists(cloud.splats().count());
        blenders = Stream.generate(() -> new TileBlender(footprints, lists))
                .limit(Runtime.getRuntime().availableProcessors())
                .toList();
    }

    /** Draws every splat. */
    public static Image draw(SplatCloud cloud, Camera camera, Size size) {
        return draw(cloud, 0, camera, size);
    }

    /** Draws one of the cloud's levels. It must have been ranked for any but level zero. */
    public static Image draw(SplatCloud cloud, int level, Camera camera, Size size) {
        int count = cloud.splats().count();
        if (level == 0) {
            return draw(
                    cloud, IntStream.range(0, count).toArray(), cloud.splats().colours(), camera, size);
        }
        SplatLevels levels = Objects.requireNonNull(cloud.levels(), "the splats are not ranked");
        int[] kept = Arrays.copyOf(levels.order(), SplatLevels.keptAt(level, count));
        return draw(cloud, kept, levels.colours().get(level - 1), camera, size);
    }

    /** Draws the splats with these indices, with a base colour and an opacity for each in the same order. */
    public static Image draw(SplatCloud cloud, int[] kept, float[] colours, Camera camera, Size size) {
        float[] picture = new SplatRasteriser(cloud).blend(kept, colours, View.of(camera, size));
        byte[] rgba = new byte[picture.length];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) Math.round(255 * Math.min(1, picture[i]));
        }
        return new Image(size.width(), size.height(), rgba);
    }

    /** Returns each sample's red, green, blue and coverage. */
    float[] blend(int[] kept, float[] colours, View view) {
        float[] picture = new float[4 * view.size().pixels()];
        project(kept, colours, view);
        blendTiles(view, (blender, tile) -> blender.copyTo(picture, view.size()));
        return picture;
    }

    /** Finds each kept splat's {@link Derivatives} of the error against a picture that {@link #blend} gave. */
    void differentiate(int[] kept, float[] colours, View view, float[] target, float[] into) {
        project(kept, colours, view);
        if (derivativesByEntry.length < Derivatives.STRIDE * lists.entries()) {
            derivativesByEntry = new float[Derivatives.STRIDE * (lists.entries() + lists.entries() / 8)];
        }
        int[] blendedEntries = new int[lists.tiles()];
        blendTiles(
                view,
                (blender, tile) ->
                        blendedEntries[tile] = blender.differentiate(target, view.size(), derivativesByEntry));
        // One thread adds up the tiles, so that the rounding is the same on every run.
        Arrays.fill(into, 0, Derivatives.STRIDE * kept.length, 0);
        for (int tile = 0; tile < blendedEntries.length; tile++) {
            int first = lists.firstEntry(tile);
            for (int entry = first; entry < first + blendedEntries[tile]; entry++) {
                int to = Derivatives.STRIDE * lists.slot(entry);
                for (int i = 0; i < Derivatives.STRIDE; i++) {
                    into[to + i] += derivativesByEntry[Derivatives.STRIDE * entry + i];
                }
            }
        }
    }

    /** Returns the footprints in the last view, in the order of its kept splats. */
    Footprints footprints() {
        return footprints;
    }

    private void project(int[] kept, float[] colours, View view) {
        Ranges.inParallel(kept.length, (from, to) -> {
            Projection projection = new Projection(cloud, nearDistance, view);
            for (int slot = from; slot < to; slot++) {
                projection.project(kept[slot], colours, slot, footprints);
            }
        });
        afterStage.run();
        lists.fill(footprints, kept.length, view.size());
        afterStage.run();
    }

    private void blendTiles(View view, ObjIntConsumer<TileBlender> afterEach) {
        AtomicInteger next = new AtomicInteger();
        blenders.stream().parallel().forEach(blender -> {
            for (int tile = next.getAndIncrement(); tile < lists.tiles(); tile = next.getAndIncrement()) {
                blender.blend(tile, view.size());
                afterEach.accept(blender, tile);
            }
        });
        afterStage.run();
    }
}
