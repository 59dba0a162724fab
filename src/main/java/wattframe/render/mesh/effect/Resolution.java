package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.DRAW;
import static wattframe.render.mesh.effect.FrameOperations.INDEX;
import static wattframe.render.mesh.effect.FrameOperations.POSE_READ;
import static wattframe.render.mesh.effect.FrameOperations.SURFACE_FRAGMENT;
import static wattframe.render.mesh.effect.FrameOperations.TEXTURE_TAP;
import static wattframe.render.mesh.effect.Work.Scaling.BLOCKS;
import static wattframe.render.mesh.effect.Work.Scaling.NONE;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;
import static wattframe.render.mesh.effect.Work.Stage.GEOMETRY;
import static wattframe.render.mesh.effect.Work.Stage.STREAMING;

import java.util.List;
import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * How many pixels are rendered and lit, by the {@link Upscale} in use. The passes whose cost depends on nothing else
 * belong to it.
 */
public final class Resolution extends MeshEffect {
    static final String NAME = "resolution";
    private static final int BOX_INDICES = 36;

    public final PassInfo geometryPass =
            pass(PassInfo.of("geometry", 8, NAME), "mesh.vert", "gbuffer.frag", "box.vert");
    public final PassInfo skyPass = pass(PassInfo.of("sky", 1, NAME), "sky.frag", "cube_face.frag");
    public final PassInfo reconstructionPass = pass(PassInfo.of("reconstruction", 2, NAME), "reconstruct.frag");
    /** FXAA decides which target this pass draws into, and whether it adds bloom. */
    public final PassInfo toneMapPass =
            pass(PassInfo.of("tone map", 1, NAME, Fxaa.NAME).sameOnEveryView(), "screen.vert", "tone_map.frag");

    public final PassInfo upscalePass = pass(PassInfo.of("upscale", 1, NAME).sameOnEveryView(), "upscale.frag");

    /** A frame's fixed overhead is priced as a number of draw calls. */
    public final Work frames =
            counter("frames", NONE).operations(new Operations(0, 0, 0, 64)).cycles(GEOMETRY, 2e5);

    public final Work outputPixels = counter("output_pixels", NONE)
            .byLevel()
            .operations(Resolution::priceTargets)
            .cycles(STREAMING, 4, 4.5, 3.5);
    public final Work draws = counter("draws", NONE).operations(DRAW).cycles(GEOMETRY, 2500);
    /** Levels of detail save more on some scenes than on others, so each level's vertices are counted apart. */
    public final List<Work> vertices =
            List.of(vertices("vertices", 0), vertices("vertices_at_mid", 1), vertices("vertices_at_min", 2));

    public final Work poseReads =
            counter("pose_reads", NONE).operations(POSE_READ).cycles(GEOMETRY, 0.3);
    public final Work occlusionTests = counter("occlusion_tests", NONE)
            .operations(DRAW.plus(BOX_INDICES, INDEX))
            .cycles(GEOMETRY, 2500);
    public final Work surfaceFragments =
            counter("surface_fragments", PIXELS).operations(SURFACE_FRAGMENT).cycles(STREAMING, 5);
    public final Work surfaceInvocations =
            counter("surface_invocations", BLOCKS).byLevel().invocations().noOwnPrice();
    public final Work cutOutInvocations = counter("cut_out_invocations", BLOCKS)
            .byLevel()
            .invocations()
            .operations((frame, count) ->
                    frame.add(shadedFragments(frame) - frame.count(surfaceFragments), SURFACE_FRAGMENT))
            .cycles(ARITHMETIC, 3);
    public final Work textureInvocations =
            counter("texture_invocations", BLOCKS).byLevel().invocations().noOwnPrice();
    public final Work textureTaps = counter("texture_taps", PIXELS)
            .operations((frame, count) ->
                    frame.add(count * shadedFragments(frame) / Math.max(1, frame.count(surfaceFragments)), TEXTURE_TAP))
            .cycles(STREAMING, 2);
    /** These are the fragments that also write the G-buffer's layers. */
    public final Work layerFragments = counter("layer_fragments", PIXELS)
            .operations(new Operations(60, 24, 24))
            .cycles(STREAMING, 6);

    public final Work skyPixels =
            counter("sky_pixels", PIXELS).operations(Resolution::priceSky).cycles(STREAMING, 2);
    /** This is the rectangle around all opaque surfaces, which is reconstructed at the levels that light only some. */
    public final Work surfacePixels = counter("surface_pass_pixels", PIXELS)
            .byLevel()
            .operations(Resolution::priceReconstruction)
            .cycles(STREAMING, 0, 4, 4);

    Resolution() {
        super(NAME, "Resolution", Effect.Kind.SCALE, 8);
    }

    @Override
    double fragmentShare(int level, Upscale upscale) {
        return upscale.litShare(level);
    }

    @Override
    public double area(WorkCounts demand) {
        return Effects.FXAA.area(demand);
    }

    @Override
    public Counts counts(WorkCounts work) {
        return Counts.NONE;
    }

    private Work vertices(String counterName, int level) {
        return counter(counterName, NONE)
                .onlyAtResolution(level)
                .operations(INDEX)
                .cycles(GEOMETRY, 4);
    }

    /** A GPU tests depth before it shades, but must shade a cut-out to learn whether it is there. */
    private double shadedFragments(FrameOperations frame) {
        return Math.max(frame.count(surfaceFragments), frame.count(cutOutInvocations));
    }

    /** The G-buffer and the tone map cover every rendered pixel, and the upscale reads each once. */
    private static void priceTargets(FrameOperations frame, double outputPixels) {
        frame.add(frame.pixels(), new Operations(0, 24, 24));
        frame.add(frame.pixels(), new Operations(60, 12, 12));
        if (frame.pixels() < outputPixels) {
            frame.add(frame.pixels(), new Operations(0, 0, 4));
            frame.add(outputPixels, new Operations(35, 20, 4));
        }
    }

    /** A pixel's G-buffer and its cell's light are read, and its own light is stored, and loaded by the tone map. */
    private static void priceReconstruction(FrameOperations frame, double count) {
        frame.add(count * frame.sparseShare(), new Operations(190, 70, 34));
    }

    private static void priceSky(FrameOperations frame, double count) {
        frame.addLitPassIf(count > 0);
        frame.add(count, new Operations(45, 40, 2));
    }
}
