package wattframe.gl;

import java.util.List;
import wattframe.image.Size;

/** A chain of arithmetic on the GPU, whose time follows the core clock alone. */
public final class FixedWorkload implements AutoCloseable {
    private static final Size SIZE = new Size(512, 512);
    private static final int MAX_STEPS = 1 << 14;

    private final Owner owner = new Owner();
    private final Framebuffer target;
    private final Program program;
    private final ScreenTriangle triangle;
    private final Query timer;
    private int steps = 8;

    public FixedWorkload(Gl gl) {
        target = owner.own(RenderTarget.create(gl, "fixed workload", Format.RGBA8, SIZE, Sampling.TEXELS))
                .framebuffer();
        program = owner.own(new Program(gl, "screen.vert", List.of("gauge/arithmetic.frag"), List.of()));
        triangle = owner.own(new ScreenTriangle(gl));
        timer = owner.own(Query.nanoseconds(gl));
    }

    /** Doubles the work of a draw, and returns false if it is as long as it may be. */
    public boolean lengthen() {
        if (steps == MAX_STEPS) {
            return false;
        }
        steps *= 2;
        return true;
    }

    public void draw(int times) {
        target.bind();
        // The draws are blended, or a tiling GPU would skip every draw that the next one hides.
        Pipeline.ACCUMULATE.apply();
        program.use();
        program.set("steps", steps);
        for (int i = 0; i < times; i++) {
            triangle.draw();
        }
    }

    public void drawTimed(int times) {
        // The target is bound first, so that the end of the pass before is not timed with it.
        target.bind();
        timer.begin();
        draw(times);
        timer.end();
    }

    public boolean isTimeReady() {
        return timer.isReady();
    }

    /** Returns what the GPU's timer says of the last timed draws. It waits unless {@link #isTimeReady}. */
    public double timedSeconds() {
        return Math.max(1, timer.result()) * 1e-9;
    }

    @Override
    public void close() {
        owner.close();
    }
}
