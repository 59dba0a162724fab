package wattframe.viewer.ui;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Screen;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.window.Pointer;
import wattframe.window.Window;

/**
 * The widgets over the picture. Their watts come out of the budget, so they are drawn into a layer now and then, and
 * most frames only blend that in.
 */
public final class Overlay implements AutoCloseable {
    /** A widget that is drawn before the one that was clicked shows the result a pass later. */
    public static final int REDRAWS_PER_EVENT = 2;

    // A redraw waits for both the shorter time and the frames, but for no more than the longer time.
    private static final long SHORTEST_NANOS = 250_000_000;
    public static final long LONGEST_NANOS = 2_000_000_000;
    public static final int FRAMES_PER_REDRAW = 8;

    /** A window of this size has a pixel for each point, and widgets grow with any larger one. */
    private static final Size DESIGN_SIZE = new Size(1280, 720);

    // In a small window they shrink more slowly than it does, and no further than can be read.
    private static final float SMALL_SCALE = 0.8f;
    private static final float SMALL_HEIGHT = 360;
    private static final float LEAST_SCALE = 0.7f;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final Owner layerOwner = new Owner();
    private final Canvas canvas;
    private final Shaders shaders;
    private final Program blend;
    private @Nullable RenderTarget layer;
    private @Nullable Widgets last;
    private long drawnNanos;
    private int framesSinceRedraw;
    private int redrawsOwed;

    public Overlay(Gl gl) {
        this.gl = gl;
        canvas = owner.own(new Canvas(gl));
        shaders = owner.own(new Shaders(gl, List.of()));
        blend = shaders.screen("viewer/overlay.frag");
        owner.own(layerOwner);
    }

    /** The density is the desktop's own pixels for a point, which keeps text legible in a small window. */
    public static float pixelsPerPoint(Size size, float density) {
        float small = SMALL_SCALE * Math.min(density, size.height() / SMALL_HEIGHT);
        return Math.max(
                Math.max(small, LEAST_SCALE * density),
                Math.min((float) size.width() / DESIGN_SIZE.width(), (float) size.height() / DESIGN_SIZE.height()));
    }

    /** Returns whether the pointer is over the panel, as that was last drawn, or drags something in it. */
    public boolean hasPointer(Pointer pointer) {
        return last != null && last.takes(pointer);
    }

    /** Has the next frames draw the widgets afresh. */
    public void invalidate() {
        redrawsOwed = REDRAWS_PER_EVENT;
    }

    /** The layout runs only if the widgets are due to be drawn, which is also when they answer a click. */
    public void draw(Screen screen, Window window, Consumer<Widgets> layout) {
        long age = System.nanoTime() - drawnNanos;
        framesSinceRedraw++;
        if (layer == null
                || !layer.size().equals(screen.size())
                || redrawsOwed > 0
                || age >= (framesSinceRedraw >= FRAMES_PER_REDRAW ? SHORTEST_NANOS : LONGEST_NANOS)) {
            redraw(
                    screen.size(),
                    window.density(),
                    window.input().pointer(),
                    window.input().wheel(),
                    layout);
        }
        blendOver(screen);
    }

    /** Draws widgets that nobody can point at, for {@link #blendOver} to show. */
    public void redraw(Size size, Consumer<Widgets> layout) {
        redraw(size, 1, Pointer.AWAY, 0, layout);
    }

    public void blendOver(Screen screen) {
        if (last == null || layer == null) {
            return;
        }
        float scale = screen.size().width() / last.window.width();
        screen.bind();
        Pipeline.OVER.apply();
        blend.use();
        blend.bind("layer", layer.texture());
        for (Rect part : last.covered()) {
            screen.limitTo((int) (scale * part.left()), (int) (scale * part.top()), (int) (scale * part.right()), (int)
                    (scale * part.bottom()));
            shaders.drawScreen();
        }
        screen.bind();
    }

    private void redraw(Size size, float density, Pointer pointer, double wheel, Consumer<Widgets> layout) {
        if (layer == null || !layer.size().equals(size)) {
            layerOwner.close();
            layer = layerOwner.own(RenderTarget.create(gl, "overlay", Format.RGBA8, size, Sampling.TEXELS));
        }
        redrawsOwed = Math.max(0, redrawsOwed - 1);
        drawnNanos = System.nanoTime();
        framesSinceRedraw = 0;
        float scale = pixelsPerPoint(size, density);
        Rect points = new Rect(0, 0, size.width() / scale, size.height() / scale);
        Widgets widgets = new Widgets(canvas, points, pointer, wheel, last);
        layer.framebuffer().bind();
        layer.framebuffer().clearColour(0);
        canvas.draw(points, scale, () -> layout.accept(widgets));
        last = widgets;
    }

    @Override
    public void close() {
        owner.close();
    }
}
