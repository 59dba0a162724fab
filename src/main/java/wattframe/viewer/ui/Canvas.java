package wattframe.viewer.ui;

import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_MIDDLE;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.NVG_BEVEL;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFontFaceId;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgLineJoin;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextBox;
import static org.lwjgl.nanovg.NanoVG.nvgTextBoxBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextLineHeight;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;
import wattframe.gl.Gl;
import wattframe.task.UnavailableException;

/** Shapes and text, in points. Only convex shapes are filled, so its target needs no stencil. */
public final class Canvas implements AutoCloseable {
    private static final String FONTS = "/com/formdev/flatlaf/fonts/roboto/";

    private final Gl gl;
    private final long context;
    private final NVGColor paint = NVGColor.create();
    private final float[] bounds = new float[4];

    /** NanoVG reads these for as long as it lives. */
    private final List<ByteBuffer> fontFiles = new ArrayList<>();

    private final int regular;
    private final int bold;
    private float pixelsPerPoint = 1;

    Canvas(Gl gl) {
        this.gl = gl;
        context = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
        if (context == MemoryUtil.NULL) {
            throw new UnavailableException(gl.renderer() + " cannot draw the panel");
        }
        gl.packRowsTightly();
        regular = loadFont("Roboto-Regular.ttf");
        bold = loadFont("Roboto-Medium.ttf");
    }

    /** Draws into the framebuffer that is bound. */
    void draw(Rect window, float scale, Runnable shapes) {
        pixelsPerPoint = scale;
        nvgBeginFrame(context, window.width(), window.height(), pixelsPerPoint);
        shapes.run();
        nvgEndFrame(context);
        gl.packRowsTightly();
    }

    public void fill(Rect area, float radius, Colour colour) {
        nvgBeginPath(context);
        nvgRoundedRect(context, area.left(), area.top(), area.width(), area.height(), radius);
        nvgFillColor(context, paint(colour));
        nvgFill(context);
    }

    public void disc(float x, float y, float radius, Colour colour) {
        fill(new Rect(x, y, 0, 0).inset(-radius), radius, colour);
    }

    /** The points are x and y in turn. */
    public void line(float[] points, Colour colour) {
        nvgBeginPath(context);
        for (int i = 0; i < points.length; i += 2) {
            if (i == 0) {
                nvgMoveTo(context, points[0], points[1]);
            } else {
                nvgLineTo(context, points[i], points[i + 1]);
            }
        }
        stroke(1.5f, colour);
    }

    /** Draws a square on each point, as one stroke of short dashes, which costs far less than a shape for each. */
    public void dots(float[] points, float size, Colour colour) {
        nvgBeginPath(context);
        for (int i = 0; i < points.length; i += 2) {
            nvgMoveTo(context, points[i] - size / 2, points[i + 1]);
            nvgLineTo(context, points[i] + size / 2, points[i + 1]);
        }
        stroke(size, colour);
    }

    /** Writes one line from the left of an area, and returns what is left of the area. */
    public Rect text(Rect area, String text, Font font, Colour colour) {
        use(font, NVG_ALIGN_MIDDLE);
        nvgFillColor(context, paint(colour));
        nvgText(context, snapped(area.left()), snapped(area.middleY()), text);
        return area.withoutLeft(width(text + " ", font) + 1);
    }

    public void centredText(Rect area, String text, Font font, Colour colour) {
        text(area.withoutLeft((area.width() - width(text, font)) / 2), text, font, colour);
    }

    public void rightText(Rect area, String text, Font font, Colour colour) {
        text(area.withoutLeft(area.width() - width(text, font)), text, font, colour);
    }

    public float width(String text, Font font) {
        use(font, NVG_ALIGN_MIDDLE);
        return nvgTextBounds(context, 0, 0, text, (float[]) null);
    }

    public void paragraph(Rect area, String text, Colour colour) {
        use(Theme.BODY, NVG_ALIGN_TOP);
        nvgFillColor(context, paint(colour));
        nvgTextBox(context, snapped(area.left()), snapped(area.top()), area.width(), text);
    }

    /** Returns a rectangle at the origin that holds the paragraph. */
    public Rect paragraphBounds(String text, float mostWidth) {
        use(Theme.BODY, NVG_ALIGN_TOP);
        nvgTextBoxBounds(context, 0, 0, mostWidth, text, bounds);
        // Without the slack, rounding could break its longest line again.
        return new Rect(0, 0, Math.min(mostWidth, bounds[2] + 2), bounds[3] - bounds[1]);
    }

    /** Whole pixels keep the strokes of small letters sharp. */
    private float snapped(float points) {
        return Math.round(points * pixelsPerPoint) / pixelsPerPoint;
    }

    private void use(Font font, int verticalAlignment) {
        nvgFontFaceId(context, font.bold() ? bold : regular);
        nvgFontSize(context, font.size());
        nvgTextLineHeight(context, Theme.LINE / font.size());
        nvgTextAlign(context, NVG_ALIGN_LEFT | verticalAlignment);
    }

    private void stroke(float width, Colour colour) {
        nvgLineJoin(context, NVG_BEVEL);
        nvgStrokeWidth(context, width);
        nvgStrokeColor(context, paint(colour));
        nvgStroke(context);
    }

    private NVGColor paint(Colour colour) {
        return paint.r(colour.red()).g(colour.green()).b(colour.blue()).a(colour.alpha());
    }

    private int loadFont(String file) {
        try (InputStream in = Canvas.class.getResourceAsStream(FONTS + file)) {
            byte[] bytes = Objects.requireNonNull(in, file).readAllBytes();
            ByteBuffer data = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
            fontFiles.add(data);
            return nvgCreateFontMem(context, file, data, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        NanoVGGL3.nvgDelete(context);
        fontFiles.forEach(MemoryUtil::memFree);
    }
}
