package wattframe.gl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compiles each variant of a program once, and draws the triangle that covers the screen. */
public class Shaders implements AutoCloseable {
    protected final Owner owner = new Owner();
    private final Gl gl;
    private final List<String> constants;
    private final Map<List<Object>, Program> programs = new HashMap<>();
    private final ScreenTriangle triangle;

    /** Every program is compiled with the constants as defines. */
    public Shaders(Gl gl, List<String> constants) {
        this.gl = gl;
        this.constants = constants;
        triangle = owner.own(new ScreenTriangle(gl));
    }

    /** Returns the code of the files and of all that they include, without comments and layout. */
    public static String code(List<String> files) {
        return ShaderSource.load(files, List.of())
                .text()
                .replaceAll("//.*|#line .*", "")
                .replaceAll("\\s+", "");
    }

    public static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    public Program screen(String fragmentFile, String... defines) {
        return program("screen.vert", fragmentFile, List.of(defines));
    }

    public Program program(String vertexFile, String fragmentFile, List<String> defines) {
        return program(vertexFile, List.of(fragmentFile), defines);
    }

    public Program program(String vertexFile, List<String> fragmentFiles, List<String> defines) {
        gl.beforeProgram();
        return programs.computeIfAbsent(
                List.of(vertexFile, fragmentFiles, defines),
                key -> owner.own(new Program(gl, vertexFile, fragmentFiles, joined(constants, defines))));
    }

    public void drawScreen() {
        triangle.draw();
    }

    @Override
    public void close() {
        owner.close();
    }
}
