package wattframe.viewer.ui;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Screen;
import wattframe.gl.Shaders;
import wattframe.window.Window;

/**
 * The widgets over the picture. Their watts come out of the budget, so they are drawn into a layer a few times a
 * second, and most frames only blend that in.
 */
public final class Overlay implements AutoCloseable {
    private static final long REDRAW_NANOS = 200_000_000;

    /** A widget that is drawn before the one that was clicked shows the result a pass later. */
    public static final int REDRAWS_PER_EVENT = 2;

    private final Window window;
    private final Owner owner = new Owner();
    private final Owner layerOwner = new Owner();
    private final Canvas canvas;
    private final Shaders shaders;
    private final Program blend;
    private @Nullable RenderTarget layer;
    private @Nullable Widgets last;
    private long drawnNanos;
    private int redrawsOwed;

    public Overlay(Window window) {
        this.window = window;
        canvas = owner.own(new Canvas(window.gl()));
        shaders = owner.own(new Shaders(window.gl(), List.of()));
        blend = shaders.screen("viewer/overlay.frag");
        owner.own(layerOwner);
    }

    /** Returns whether the pointer is over the panel, as that was last drawn. */
    public boolean hasPointer() {
        return last != null && last.takes(window.input().pointer());
    }

    /** Has the next frames draw the widgets afresh. */
    public void invalidate() {
        redrawsOwed = REDRAWS_PER_EVENT;
    }

    /** The layout runs only if the widgets are due to be drawn, which is also when they answer a click. */
    public void draw(Screen screen, Consumer<Widgets> layout) {
        if (layer == null || !layer.size().equals(screen.size())) {
            layerOwner.close();
            layer = layerOwner.own(
                    RenderTarget.create(window.gl(), "overlay", Format.RGBA8, screen.size(), Sampling.TEXELS));
            invalidate();
        }
        if (last == null || redrawsOwed > 0 || System.nanoTime() - drawnNanos >= REDRAW_NANOS) {
            last = redraw(layer, layout);
        }
        screen.bind();
        Rect covered = last.covered();
        if (covered != null) {
            float scale = screen.size().width() / last.window.width();
            Rect edged = covered.inset(-1);
            screen.limitTo(
                    (int) (scale * edged.left()), (int) (scale * edged.top()), (int) (scale * edged.right()), (int)
                            (scale * edged.bottom()));
            Pipeline.OVER.apply();
            blend.use();
            blend.bind("layer", layer.texture());
            shaders.drawScreen();
            screen.bind();
        }
    }

    private Widgets redraw(RenderTarget target, Consumer<Widgets> layout) {
        redrawsOwed = Math.max(0, redrawsOwed - 1);
        drawnNanos = System.nanoTime();
        float scale = window.density();
        Rect points =
                new Rect(0, 0, target.size().width() / scale, target.size().height() / scale);
        Widgets widgets = new Widgets(
                canvas, points, window.input().pointer(), window.input().wheel(), last);
        target.framebuffer().bind();
        target.framebuffer().clearColour(0);
        canvas.draw(points, scale, () -> layout.accept(widgets));
        return widgets;
    }

    @Override
    public void close() {
        owner.close();
    }
}
