package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.DRAW;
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

/** The sun's shadow map. It is kept between frames, so its work is what the camera's motion brings into view. */
public final class Shadows extends MeshEffect {
    static final String NAME = "shadows";
    private static final int SHADOW_EDGE_CHANNEL = 1;

    /** This many texels span the window that is fitted to the view. */
    public final Parameter mapSize = parameter("map_size", 2048, 1024, 512);

    public final PassInfo pass = pass(PassInfo.of("shadow", 12, NAME), "depth.frag");

    public final Work clearedTexels = counter("shadow_cleared_texels", NONE)
            .averaged()
            .operations(new Operations(0, 2, 2))
            .noOwnCycles();
    public final Work draws =
            counter("shadow_draws", NONE).averaged().operations(DRAW).cycles(GEOMETRY, 1500);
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

    Shadows() {
        super(NAME, "Shadows", Effect.Kind.OFF_SCREEN, 3, 3);
    }

    /** Returns how many texels span the window, which steps from one whole level to the next. */
    public int resolution(double level) {
        return (int) mapSize.at(Math.floor(level + 0.5));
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
