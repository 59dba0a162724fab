package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.DRAW;
import static wattframe.render.mesh.effect.FrameOperations.POSE_READ;
import static wattframe.render.mesh.effect.FrameOperations.TEXTURE_TAP;
import static wattframe.render.mesh.effect.Work.Scaling.BLOCKS;
import static wattframe.render.mesh.effect.Work.Scaling.NONE;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;
import static wattframe.render.mesh.effect.Work.Stage.GEOMETRY;
import static wattframe.render.mesh.effect.Work.Stage.STREAMING;

import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * The shadow maps of the sun and the lamps, and a backdrop's shadow. All are kept between frames, so the work is what
 * the camera's motion brings into view, and the casters that move.
 */
public final class Shadows extends MeshEffect {
    static final String NAME = "shadows";
    private static final int SHADOW_EDGE_CHANNEL = 1;

    /** This many texels span the window that is fitted to the view. */
    public final Parameter mapSize = parameter("map_size", 2048, 1024, 512);

    /** This many texels span a face of a lamp's cube, if the scene has few lamps. */
    public final Parameter lampTile = parameter("lamp_tile", 512, 256, 128);

    private final Parameter groundSize = parameter("ground_size", 128, 64, 32);

    public final PassInfo pass = pass(PassInfo.of("shadow", 12, NAME), "depth.frag", "ground_shadow.frag");

    public final Work clearedTexels = counter("shadow_cleared_texels", NONE)
            .averaged()
            .operations(new Operations(0, 2, 2))
            .noOwnCycles();
    public final Work draws =
            counter("shadow_draws", NONE).averaged().operations(DRAW).cycles(GEOMETRY, 1500);
    /** An index brings a third of a position, of which 12 bytes are read, and 16 binned and read back. */
    public final Work vertices = counter("shadow_vertices", NONE)
            .byLevel()
            .averaged()
            .operations(new Operations(30, 16, 19))
            .cycles(GEOMETRY, 2.5);

    public final Work fragments = counter("shadow_fragments", PIXELS)
            .byLevel()
            .averaged()
            .operations(new Operations(4, 4, 2))
            .cycles(STREAMING, 0.5, 0.125, 0.03);
    public final Work invocations = counter("shadow_invocations", BLOCKS)
            .byLevel()
            .averaged()
            .invocations()
            .noOwnPrice();
    public final Work cutOutInvocations = counter("shadow_cut_out_invocations", BLOCKS)
            .byLevel()
            .averaged()
            .invocations()
            .operations(TEXTURE_TAP)
            .cycles(ARITHMETIC, 0.8, 0.2, 0.05);

    /** These are saved from under the casters that move, and put back. */
    public final Work copiedTexels = counter("shadow_copied_texels", PIXELS)
            .byLevel()
            .averaged()
            .operations(new Operations(0, 4, 4))
            .cycles(STREAMING, 0.25, 0.0625, 0.016);

    public final Work poseReads =
            counter("shadow_pose_reads", NONE).averaged().operations(POSE_READ).cycles(GEOMETRY, 0.3);
    public final Work groundTexels = counter("ground_shadow_texels", PIXELS)
            .byLevel()
            .averaged()
            .operations(new Operations(1900, 180, 2))
            .cycles(ARITHMETIC, 80, 20, 5);

    Shadows() {
        super(NAME, "Shadows", Effect.Kind.OFF_SCREEN, 12);
    }

    /** Returns how many texels span the window, which steps from one whole level to the next. */
    public int resolution(double level) {
        return (int) mapSize.at(wholeLevel(level));
    }

    public int wholeLevel(double level) {
        return (int) Math.floor(level + 0.5);
    }

    /** Returns how many texels span the shadow on the ground. */
    public int groundEdge(double level) {
        return (int) groundSize.at(wholeLevel(level));
    }

    /** Returns the map size whose texels the filter spans, which eases while the map itself must step. */
    public float filterSize(double level) {
        double finer = mapSize.exactlyAt(Math.floor(level));
        return (float) (finer * Math.pow(mapSize.exactlyAt(Math.ceil(level)) / finer, level % 1));
    }

    @Override
    double fragmentShare(int level, Upscale upscale) {
        return Math.pow(mapSize.exactlyAt(level) / mapSize.max(), 2);
    }

    @Override
    public double area(WorkCounts demand) {
        return demand.coverage()[SHADOW_EDGE_CHANNEL];
    }

    @Override
    public Counts counts(WorkCounts work) {
        return new Counts(work.of(draws), work.of(vertices), work.of(fragments));
    }
}
