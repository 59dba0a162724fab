package wattframe.render.mesh.gpu;

import java.util.List;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.render.Zone;

/** A screen pass's program, in a variant for each kind of zone. */
public final class ZonedProgram {
    private final Shaders shaders;
    private final String fragmentFile;
    private final List<String> defines;
    private final Program whole;

    public ZonedProgram(Shaders shaders, String fragmentFile, List<String> defines) {
        this.shaders = shaders;
        this.fragmentFile = fragmentFile;
        this.defines = defines;
        whole = variant(new Zone.Whole(0, shaders));
    }

    /** Only the whole picture's variant is compiled ahead. The viewport's warm-up compiles an extension's. */
    public Program use(Zone zone) {
        Program program = zone instanceof Zone.Whole ? whole : variant(zone);
        program.use();
        return program;
    }

    private Program variant(Zone zone) {
        return shaders.program(zone.vertexShader(), List.of(fragmentFile, zone.maskShader()), defines);
    }
}
