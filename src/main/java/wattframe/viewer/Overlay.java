package wattframe.viewer;

import imgui.ImDrawData;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.ImVec4;
import imgui.extension.implot.ImPlot;
import imgui.extension.implot.ImPlotContext;
import imgui.type.ImInt;
import java.nio.ByteBuffer;
import java.util.List;
import wattframe.gl.FlatTriangles;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Screen;
import wattframe.gl.Texture;
import wattframe.image.Image;
import wattframe.window.Pointer;
import wattframe.window.Window;

/** Dear ImGui on our window: feeds it the pointer, and draws its triangles over the picture. */
final class Overlay implements AutoCloseable {

    private final Window window;
    private final Owner owner = new Owner();
    private final ImPlotContext plots;
    private final Program program;
    private final Texture font;
    private final FlatTriangles triangles;
    private final ImVec4 clip = new ImVec4();

    Overlay(Window window) {
        this.window = window;
        ImGui.createContext();
        plots = ImPlot.createContext();
        // Dear ImGui would otherwise leave a file in the working folder.
        ImGui.getIO().setIniFilename(null);
        Theme.apply();
        Gl gl = window.gl();
        program = owner.own(new Program(gl, "viewer/overlay.vert", List.of("viewer/overlay.frag"), List.of()));
        font = owner.own(Texture.of(gl, "font", fontImage(), Format.RGBA8, Sampling.TEXELS));
        triangles = owner.own(new FlatTriangles(gl, "overlay"));
    }

    /** Returns whether the pointer was over a widget when they were last drawn. */
    boolean hasPointer() {
        return ImGui.getIO().getWantCaptureMouse();
    }

    /** Runs the code that lays out the widgets, which is also when they answer a click. */
    void draw(Screen screen, Runnable widgets) {
        // The font is a bitmap, and stays sharp only at whole multiples.
        int scale = Math.max(1, Math.round(window.density()));
        float width = (float) screen.size().width() / scale;
        float height = (float) screen.size().height() / scale;
        Pointer pointer = window.input().pointer();
        ImGuiIO io = ImGui.getIO();
        io.setDisplaySize(width, height);
        // This is longer than a double click, which no widget here uses.
        io.setDeltaTime(0.5f);
        io.setMousePos((float) pointer.x() * width, (float) pointer.y() * height);
        io.setMouseDown(0, pointer.left());
        io.setMouseWheel((float) window.input().wheel());
        ImGui.newFrame();
        widgets.run();
        ImGui.render();

        screen.bind();
        Pipeline.OVER.apply();
        program.use();
        program.set("points", width, height);
        program.bind("font", font);
        ImDrawData data = ImGui.getDrawData();
        for (int list = 0; list < data.getCmdListsCount(); list++) {
            drawList(data, list, screen, scale);
        }
        screen.bind();
    }

    private void drawList(ImDrawData data, int list, Screen screen, int scale) {
        // They are sent one after the other, since the binding hands out both in the same buffer.
        triangles.replaceVertices(data.getCmdListVtxBufferData(list));
        triangles.replaceIndices(data.getCmdListIdxBufferData(list));
        for (int command = 0; command < data.getCmdListCmdBufferSize(list); command++) {
            data.getCmdListCmdBufferClipRect(list, command, clip);
            screen.limitTo(
                    (int) (scale * clip.x), (int) (scale * clip.y), (int) (scale * clip.z), (int) (scale * clip.w));
            triangles.draw(
                    data.getCmdListCmdBufferIdxOffset(list, command),
                    data.getCmdListCmdBufferElemCount(list, command),
                    data.getCmdListCmdBufferVtxOffset(list, command));
        }
    }

    private static Image fontImage() {
        ImInt width = new ImInt();
        ImInt height = new ImInt();
        ByteBuffer texels = ImGui.getIO().getFonts().getTexDataAsRGBA32(width, height);
        byte[] rgba = new byte[4 * width.get() * height.get()];
        texels.get(0, rgba);
        return new Image(width.get(), height.get(), rgba);
    }

    @Override
    public void close() {
        owner.close();
        ImPlot.destroyContext(plots);
        ImGui.destroyContext();
    }
}
