package wattframe.display;

import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Readback;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.render.view.Viewport;

/** The mean linear red, green and blue of a viewport's output, summed on the GPU and read back behind a fence. */
public final class MeanLight implements AutoCloseable {
    private static final int BLOCK = 16;
    private static final int FRAMES_IN_FLIGHT = 4;

    private final Viewport viewport;
    private final Program program;
    private final Owner owner = new Owner();
    private final Deque<Readback> free = new ArrayDeque<>();
    private final Deque<Readback> inFlight = new ArrayDeque<>();
    private final Vector3d mean = new Vector3d(Double.NaN);
    private Size size;
    private Framebuffer sums;

    public MeanLight(Viewport viewport) {
        this.viewport = viewport;
        program = viewport.shaders().screen("mean_light.frag", "BLOCK " + BLOCK);
        size = viewport.size();
        sums = allocate();
    }

    /** Starts to measure the output as it stands, unless the GPU is too far behind. */
    public void request() {
        if (!size.equals(viewport.size())) {
            size = viewport.size();
            sums = allocate();
        }
        Readback readback = free.poll();
        if (readback != null) {
            sums.bind();
            Pipeline.OVERWRITE.apply();
            program.use();
            program.bind("displayBuffer", viewport.output().texture());
            viewport.shaders().drawScreen();
            readback.request(sums);
            inFlight.add(readback);
        }
    }

    /** Measures the output as it stands, and waits for the GPU. */
    public void measureNow() {
        free.addAll(inFlight);
        inFlight.clear();
        mean.set(Double.NaN);
        request();
        newest();
    }

    /** Returns the mean of the newest frame that the GPU has finished. It waits only for the very first. */
    public Vector3dc newest() {
        while (!inFlight.isEmpty() && (!mean.isFinite() || inFlight.getFirst().isReady())) {
            Readback readback = inFlight.removeFirst();
            readback.collect();
            mean.set(readback.sum(0), readback.sum(1), readback.sum(2)).div(size.pixels());
            free.add(readback);
        }
        return mean;
    }

    private Framebuffer allocate() {
        owner.close();
        free.clear();
        inFlight.clear();
        Gl gl = viewport.gl();
        Size blocks = size.inBlocksOf(BLOCK);
        while (free.size() < FRAMES_IN_FLIGHT) {
            free.add(owner.own(new Readback(gl, "light sums", blocks)));
        }
        return owner.own(RenderTarget.create(gl, "light sums", Format.RGBA32F, blocks, Sampling.TEXELS))
                .framebuffer();
    }

    @Override
    public void close() {
        owner.close();
    }
}
