package wattframe.render.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.effect.MeshPrices;
import wattframe.render.mesh.pass.CoveragePass;
import wattframe.render.mesh.pass.Frame;
import wattframe.render.mesh.pass.Pass;
import wattframe.render.mesh.stats.FrameCounters;
import wattframe.render.mesh.stats.StatsQueue;
import wattframe.render.mesh.stats.WorkCounter;

/** Runs the passes on a frame of its own, and counts their work. */
final class MeshView implements RenderView {
    /** Areas and hints change slowly, so each frame after the first renews only a part of them. */
    private static final List<Slice> COVERAGE_SLICES =
            IntStream.range(0, 4).mapToObj(index -> new Slice(index, 4)).toList();

    final MeshRenderer renderer;
    final Frame frame;
    private final Owner owner = new Owner();
    private final @Nullable CoveragePass coverage;
    private final StatsQueue stats;
    private final List<Step> slices = new ArrayList<>();
    private long framesCovered;

    private record Step(Pass pass, Slice slice) {}

    MeshView(MeshRenderer renderer, Frame frame, boolean counted) {
        this.renderer = renderer;
        this.frame = owner.own(frame);
        coverage = counted ? owner.own(new CoveragePass(renderer.gl, renderer.shaders)) : null;
        stats = owner.own(new StatsQueue(renderer.gl, counted ? StatsQueue.FRAMES_IN_FLIGHT : 0));
    }

    @Override
    public void reset() {
        frame.reset();
        stats.forget();
        framesCovered = 0;
    }

    @Override
    public void prime(List<FrameInput> inputs, Blend blend, ViewExtension extension) {
        for (int i = 0; i < inputs.size(); i++) {
            boolean last = i == inputs.size() - 1;
            if (last) {
                frame.occlusion.testEverything();
            }
            frame.prepare(inputs.get(i), blend, extension);
            frame.run(renderer.shadowPass, Slice.WHOLE);
            if (last) {
                frame.run(renderer.geometryPass, Slice.WHOLE);
            }
        }
    }

    @Override
    public boolean isSettling() {
        return frame.shadows.isRefreshing();
    }

    @Override
    public void render(FrameInput input, Blend blend, ViewExtension extension, Consumer<String> afterPass) {
        frame.prepare(input, blend, extension);
        FrameCounters counters = stats.open();
        if (counters != null) {
            counters.begin(frame.blend, frame.upscale);
            frame.counter = counters;
        }
        for (int i = 0; i < renderer.passes.size(); i++) {
            Pass pass = renderer.passes.get(i);
            pass.countDemand(frame);
            if (frame.run(pass, Slice.WHOLE)) {
                afterPass.accept(pass.info().name());
            }
        }
        if (counters != null && coverage != null) {
            int slice = (int) (framesCovered % COVERAGE_SLICES.size());
            frame.run(coverage, framesCovered++ == 0 ? Slice.WHOLE : COVERAGE_SLICES.get(slice));
            counters.end(coverage.results());
            afterPass.accept(coverage.info().name());
        }
        frame.counter = WorkCounter.NONE;
    }

    @Override
    public int beginSlices(FrameInput input, Blend blend, ViewExtension extension) {
        frame.prepare(input, blend, extension);
        slices.clear();
        for (Pass pass : renderer.passes) {
            int count = pass.isNeeded(frame) ? pass.info().referenceSlices() : 0;
            for (int i = 0; i < count; i++) {
                slices.add(new Step(pass, new Slice(i, count)));
            }
        }
        return slices.size();
    }

    @Override
    public void drawSlice(int index) {
        frame.run(slices.get(index).pass(), slices.get(index).slice());
    }

    @Override
    public void renderEverySetting(FrameInput input, SettingSpace space, Consumer<Setting> afterFrame) {
        reset();
        try (SettingSweep sweep = new SettingSweep(renderer, frame)) {
            sweep.run(input, afterFrame);
        }
    }

    @Override
    public RenderTarget output() {
        return frame.targets.output;
    }

    @Override
    public @Nullable FrameStats pollStats() {
        return stats.poll();
    }

    @Override
    public FrameStats awaitStats() {
        return stats.await();
    }

    @Override
    public Operations zoneOperations(FrameStats view, Blend blend) {
        if (stats.zonePixels.isEmpty()) {
            return Operations.NONE;
        }
        MeshPrices prices = new MeshPrices(frame.upscale);
        return prices.operations(view, blend, stats.zonePixels).plus(-1, prices.operations(view, blend));
    }

    @Override
    public void close() {
        owner.close();
    }
}
