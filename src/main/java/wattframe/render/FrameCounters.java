package wattframe.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wattframe.frame.Counts;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Readback;

/** One frame's counts, kept until the GPU has finished the frame and they can be read without waiting. */
final class FrameCounters implements WorkCounter, AutoCloseable {
    /** Enough for the passes and for a dozen shader variants; a scene with more adds to them on first sight. */
    private static final int USUAL_COUNTS = 32;

    /** Between a triangle's area (1) and its outline (1/2), as measured on the shipped scenes. */
    private static final double BLOCK_EXPONENT = 0.75;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final List<FragmentCount> fragmentCounts = new ArrayList<>();
    private final double[] drawn = new double[Work.COUNT];
    private final List<Readback> coverage;
    private int countsUsed;
    private boolean counting;
    private boolean occluded;
    private double outputPixels;
    private double screenShare;
    private double shadowMapShare;

    FrameCounters(Gl gl) {
        this.gl = gl;
        coverage = Stream.generate(() -> owner.own(new Readback(gl, "coverage", CoveragePass.GRID)))
                .limit(CoveragePass.OUTPUTS)
                .toList();
        while (fragmentCounts.size() < USUAL_COUNTS) {
            fragmentCounts.add(owner.own(new FragmentCount(gl)));
        }
    }

    void begin(Frame frame) {
        Arrays.fill(drawn, 0);
        countsUsed = 0;
        occluded = frame.scene.lighting.environment().occlusion() != null;
        outputPixels = frame.targets.size.pixels();
        screenShare = frame.viewport.pixels() / outputPixels;
        shadowMapShare = Effects.SPACE
                .effects()
                .get(Effects.SHADOWS)
                .levels()
                .get(frame.quality.shadowMap())
                .fragmentShare();
        add(Work.FRAMES, 1);
        add(Work.OUTPUT_PIXELS, outputPixels);
        add(Work.METAL_PASS_PIXELS, (double) frame.visible.metal.share() * frame.viewport.pixels());
        add(Work.REFLECTION_PASS_PIXELS, (double) frame.visible.glossy.share() * frame.viewport.pixels());
    }

    @Override
    public void add(Work work, double amount) {
        drawn[work.ordinal()] += amount;
    }

    @Override
    public void countFragments(Work work) {
        stopCounting();
        if (countsUsed == fragmentCounts.size()) {
            fragmentCounts.add(owner.own(new FragmentCount(gl)));
        }
        fragmentCounts.get(countsUsed++).begin();
        counting = true;
        alsoCount(work, 1);
    }

    @Override
    public void countFragments(Work work, Ring ring) {
        countFragments(work);
        fragmentCounts.get(countsUsed - 1).ring = ring.isWholePicture() ? null : ring;
    }

    @Override
    public void alsoCount(Work work, int perFragment) {
        fragmentCounts.get(countsUsed - 1).credit(work, perFragment);
    }

    @Override
    public void stopCounting() {
        if (counting) {
            fragmentCounts.get(countsUsed - 1).end();
            counting = false;
        }
    }

    void end(List<Framebuffer> covered) {
        for (int i = 0; i < CoveragePass.OUTPUTS; i++) {
            coverage.get(i).request(covered.get(i));
        }
    }

    /** The coverage is requested last, so its fence stands for the queries too. */
    boolean isReady() {
        return coverage.get(CoveragePass.OUTPUTS - 1).isReady();
    }

    FrameStats collect() {
        for (int i = 0; i < countsUsed; i++) {
            fragmentCounts.get(i).addTo(drawn);
        }
        for (int i = 0; i < CoveragePass.OUTPUTS; i++) {
            coverage.get(i).collect();
        }
        double glossy = covered(0);
        double edges = covered(2);

        double[] demand = new double[Work.COUNT];
        for (int work = 0; work < Work.COUNT; work++) {
            demand[work] = drawn[work] / shareOfBest(Work.ALL.get(work));
        }
        // These passes may be off, so their demand cannot come from what they drew.
        demand[Work.GLOSSY_PIXELS.ordinal()] = glossy * outputPixels;
        demand[Work.OCCLUDED_PIXELS.ordinal()] =
                occluded ? demand[Work.SHADED_PIXELS.ordinal()] + demand[Work.METAL_PIXELS.ordinal()] : 0;
        demand[Work.FXAA_PIXELS.ordinal()] = outputPixels;
        demand[Work.EDGE_PIXELS.ordinal()] = edges * outputPixels;

        // The borders of rings are drawn twice, which is more work but no more area.
        double shaded = Math.min(1, demand[Work.SHADED_PIXELS.ordinal()] / outputPixels);
        double metal = Math.min(1, demand[Work.METAL_PIXELS.ordinal()] / outputPixels);
        return new FrameStats(
                List.of(
                        stats(Effects.RESOLUTION, edges, demand),
                        stats(Effects.SSR, glossy, demand),
                        stats(Effects.SHADOWS, covered(1), demand),
                        stats(Effects.SHADING, shaded, demand),
                        stats(Effects.METALS, metal, demand),
                        stats(Effects.FXAA, edges, demand)),
                demand);
    }

    /** Once it has been collected: for each effect that was drawn in rings, the pixels at each of its levels. */
    Map<Integer, double[]> ringPixels() {
        Map<Integer, double[]> pixels = new HashMap<>();
        for (int i = 0; i < countsUsed; i++) {
            fragmentCounts.get(i).addToRings(pixels);
        }
        return pixels;
    }

    private EffectStats stats(int effect, double area, double[] demand) {
        return new EffectStats(counts(effect, drawn), counts(effect, demand), area, hints(effect));
    }

    /** The channels are those of the outputs of {@code coverage.frag}, one after another. */
    private double covered(int channel) {
        return coverage.get(channel / 4).sum(channel % 4) / CoveragePass.GRID.pixels();
    }

    private double[] hints(int effect) {
        return switch (effect) {
            case Effects.SHADOWS -> new double[] {covered(3), covered(3)};
            case Effects.SHADING -> new double[] {covered(4), covered(5)};
            case Effects.METALS -> new double[] {covered(6), covered(7)};
            case Effects.SSR -> new double[] {covered(8), covered(9)};
            case Effects.RESOLUTION -> new double[] {covered(10), covered(10)};
            default -> new double[] {covered(11), covered(11)};
        };
    }

    private double shareOfBest(Work work) {
        return switch (work.follows) {
            case NOTHING -> 1;
            case SCREEN -> screenShare;
            case SHADOW_MAP -> shadowMapShare;
            case SCREEN_BLOCKS -> Math.pow(screenShare, BLOCK_EXPONENT);
            case SHADOW_MAP_BLOCKS -> Math.pow(shadowMapShare, BLOCK_EXPONENT);
        };
    }

    // As in the paper, base shading stands for the scene's geometry and for all light that no other effect claims.
    private static Counts counts(int effect, double[] work) {
        return switch (effect) {
            case Effects.SSR -> screenPasses(2, of(work, Work.GLOSSY_PIXELS));
            case Effects.SHADOWS ->
                new Counts(
                        of(work, Work.SHADOW_DRAWS), of(work, Work.SHADOW_VERTICES), of(work, Work.SHADOW_FRAGMENTS));
            case Effects.SHADING ->
                new Counts(
                        of(work, Work.DRAWS),
                        of(work, Work.VERTICES),
                        of(work, Work.SURFACE_FRAGMENTS)
                                + of(work, Work.SKY_PIXELS)
                                + of(work, Work.SHADED_PIXELS)
                                + of(work, Work.LIGHT_FRAGMENTS)
                                + of(work, Work.BLENDED_FRAGMENTS));
            case Effects.METALS ->
                new Counts(
                        of(work, Work.METAL_DRAWS),
                        of(work, Work.METAL_VERTICES),
                        of(work, Work.METAL_PIXELS) + of(work, Work.METAL_LIGHT_FRAGMENTS));
            case Effects.FXAA -> screenPasses(1, of(work, Work.FXAA_PIXELS));
            default -> Counts.NONE;
        };
    }

    private static Counts screenPasses(int passes, double pixels) {
        return pixels == 0 ? Counts.NONE : new Counts(passes, 3 * passes, passes * pixels);
    }

    private static double of(double[] work, Work kind) {
        return work[kind.ordinal()];
    }

    @Override
    public void close() {
        owner.close();
    }
}
