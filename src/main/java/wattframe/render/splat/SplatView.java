package wattframe.render.splat;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;

/**
 * One picture of splats, and its order. The live view, which is the counted one, draws in the order of an earlier frame
 * while its own is being sorted. It waits only if the camera has left that order's guard band. Every other view, and
 * the first frame after a reset, waits for its exact order.
 */
final class SplatView implements RenderView {
    private static final SplatPrices PRICES = new SplatPrices();

    private final Owner owner = new Owner();
    private final SplatPasses passes;
    private final RankedSplats ranked;
    private final boolean live;
    /** A software rasteriser's frame outlasts any sort, and waiting for the last one makes its runs repeatable. */
    private final boolean awaitsLastSort;

    private final SortThread sorting;
    private final Texture entries;
    private final RenderTarget blended;
    private final RenderTarget output;

    private SortThread.@Nullable Order order;
    private SplatPasses.@Nullable Frame frame;
    private @Nullable Pruning wanted;
    private boolean settling;
    private boolean hasNewStats;

    /** Only a view with a sample is counted. */
    SplatView(Gl gl, SplatPasses passes, RankedSplats ranked, @Nullable SplatSample sample, Size size) {
        this.passes = passes;
        this.ranked = ranked;
        live = sample != null;
        awaitsLastSort = gl.isSoftware();
        Size rows = new Size(GpuSplats.PER_ROW, GpuSplats.rowsFor(ranked.count));
        entries = owner.own(Texture.blank(gl, "splat order", Format.R32UI, rows, Sampling.TEXELS));
        // In eight bits, the rounding of a hundred faint layers adds up to several levels.
        blended = owner.own(RenderTarget.create(gl, "blended splats", Format.RGBA16F, size, Sampling.BILINEAR));
        output = owner.own(RenderTarget.create(gl, "output", Format.RGBA8, size, Sampling.BILINEAR));
        sorting = owner.own(new SortThread(ranked, sample, size));
    }

    @Override
    public void reset() {
        wanted = null;
        settling = false;
        hasNewStats = false;
    }

    @Override
    public void prime(List<FrameInput> inputs, Blend blend, ViewExtension extension) {
        if (!inputs.isEmpty()) {
            prepare(inputs.get(inputs.size() - 1), blend, extension);
            sortExactly();
        }
    }

    @Override
    public boolean isSettling() {
        return settling;
    }

    @Override
    public void render(FrameInput input, Blend blend, ViewExtension extension, Consumer<String> afterPass) {
        Pruning before = wanted;
        Pruning now = prepare(input, blend, extension);
        if (live && before != null) {
            sortAhead(now);
        } else {
            sortExactly();
        }
        // While the camera moves the order always lags, and more frames would not mend that.
        settling = now.equals(before) && !now.equals(order().pruning());
        hasNewStats = live;
        int rows = GpuSplats.rowsFor(order().count());
        passes.project(frame(), entries, order().pruning().share(), 0, rows);
        afterPass.accept(SplatPasses.PROJECTION.name());
        clear();
        passes.blend(frame(), blended, 0, order().count());
        afterPass.accept(SplatPasses.BLENDING.name());
        passes.display(frame(), blended.texture(), output);
        afterPass.accept(SplatPasses.DISPLAY.name());
    }

    @Override
    public int beginSlices(FrameInput input, Blend blend, ViewExtension extension) {
        sorting.begin(prepare(input, blend, extension));
        return SplatPasses.BLENDING.referenceSlices() + SplatPasses.DISPLAY.referenceSlices();
    }

    @Override
    public void drawSlice(int index) {
        int slices = SplatPasses.BLENDING.referenceSlices();
        if (index == slices) {
            passes.display(frame(), blended.texture(), output);
            return;
        }
        if (index == 0) {
            takeOrder();
            clear();
        }
        int count = order().count();
        int firstRow = GpuSplats.rowsFor(count) * index / slices;
        int endRow = GpuSplats.rowsFor(count) * (index + 1) / slices;
        if (endRow > firstRow) {
            passes.project(frame(), entries, order().pruning().share(), firstRow, endRow);
            passes.blend(frame(), blended, firstRow * GpuSplats.PER_ROW, Math.min(count, endRow * GpuSplats.PER_ROW));
        }
    }

    @Override
    public RenderTarget output() {
        return output;
    }

    @Override
    public @Nullable FrameStats pollStats() {
        return hasNewStats ? awaitStats() : null;
    }

    @Override
    public FrameStats awaitStats() {
        hasNewStats = false;
        return demand().statsAt(frame().blend());
    }

    @Override
    public Operations zoneOperations(FrameStats stats, Blend blend) {
        SplatLoad left = demand().foveated();
        return left == null
                ? Operations.NONE
                : PRICES.foveatedOperations(stats, blend, left).plus(-1, PRICES.operations(stats, blend));
    }

    private Pruning prepare(FrameInput input, Blend requested, ViewExtension extension) {
        Size size = output.size();
        Blend blend = extension.baseBlend(requested);
        SplatCamera camera = ranked.camera(input.camera(), size).shifted(input.shift());
        frame = new SplatPasses.Frame(input, camera, blend, size.scaled(SplatEffect.RESOLUTION.at(blend)));
        wanted = new Pruning(
                camera,
                (float) SplatEffect.SPLATS.at(blend),
                extension.levelField(SplatEffect.SPLATS.index(), requested, size));
        return wanted;
    }

    private void sortExactly() {
        Pruning now = Objects.requireNonNull(wanted);
        if (!sorting.isIdle() || order == null || !order.pruning().equals(now)) {
            sorting.begin(now);
            takeOrder();
        }
    }

    private void sortAhead(Pruning now) {
        if (awaitsLastSort || sorting.hasFinished() || !orderServes(now)) {
            takeOrder();
        }
        if (!orderServes(now)) {
            sortExactly();
        } else if (sorting.isIdle() && !order().pruning().equals(now)) {
            sorting.begin(now);
        }
    }

    private boolean orderServes(Pruning now) {
        return GuardBand.serves(order().pruning().camera(), now.camera());
    }

    private void takeOrder() {
        SortThread.Order sorted = sorting.take();
        if (sorted != null) {
            order = sorted;
            entries.replaceRows(0, GpuSplats.rowsFor(sorted.count()), sorted.entries());
        }
    }

    private void clear() {
        blended.framebuffer().bind();
        blended.framebuffer().clearColour(0);
    }

    private SortThread.Order order() {
        return Objects.requireNonNull(order);
    }

    private SplatPasses.Frame frame() {
        return Objects.requireNonNull(frame);
    }

    private ViewDemand demand() {
        return Objects.requireNonNull(order().demand(), "the view is not counted");
    }

    @Override
    public void close() {
        owner.close();
    }
}
