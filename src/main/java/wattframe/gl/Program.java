package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL41C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_2D;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_2D_ARRAY;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_2D_SHADOW;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_3D;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_CUBE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_SAMPLER_2D;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glGetActiveUniform;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glGetShaderi;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glUniform1f;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniform2f;
import static org.lwjgl.opengl.GL41C.glUniform3f;
import static org.lwjgl.opengl.GL41C.glUniform4f;
import static org.lwjgl.opengl.GL41C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL41C.glUniformMatrix3x2fv;
import static org.lwjgl.opengl.GL41C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL41C.glUseProgram;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.joml.Matrix3fc;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.lwjgl.opengl.KHRDebug;
import org.lwjgl.system.MemoryStack;

/** A vertex and a fragment shader. Uniforms are looked up at link time, and each sampler gets a unit of its own. */
public final class Program extends GlObject {
    private static final int UNUSED = -1;
    private static final Set<Integer> SAMPLER_TYPES = Set.of(
            GL_SAMPLER_2D,
            GL_SAMPLER_2D_ARRAY,
            GL_SAMPLER_3D,
            GL_SAMPLER_2D_SHADOW,
            GL_SAMPLER_CUBE,
            GL_UNSIGNED_INT_SAMPLER_2D);
    private static final Pattern UNIFORM = Pattern.compile("uniform \\w+ (\\w+)");

    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, Integer> units = new HashMap<>();
    private final float[] matrix4 = new float[16];
    private final float[] matrix3 = new float[9];
    private final float[] matrix3x2 = new float[6];

    /** Each of the defines is a name, or a name and a value. */
    public Program(Gl gl, String vertexFile, List<String> fragmentFiles, List<String> defines) {
        super(gl, fragmentFiles.get(0) + defines, glCreateProgram());
        attach(GL_VERTEX_SHADER, ShaderSource.load(List.of(vertexFile), defines));
        attach(GL_FRAGMENT_SHADER, ShaderSource.load(fragmentFiles, defines));
        glLinkProgram(handle());
        if (glGetProgrami(handle(), GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(label() + " does not link: " + glGetProgramInfoLog(handle()));
        }
        gl.publishLabel(KHRDebug.GL_PROGRAM, this);
        assignTextureUnits();
    }

    public void use() {
        gl.beforeProgram();
        glUseProgram(handle());
    }

    /** Does nothing if this variant has no use for the sampler. */
    public void bind(String sampler, Texture texture) {
        if (location(sampler) != UNUSED) {
            texture.bind(Objects.requireNonNull(units.get(sampler)));
        }
    }

    public void set(String name, int value) {
        glUniform1i(location(name), value);
    }

    public void set(String name, float value) {
        glUniform1f(location(name), value);
    }

    public void set(String name, float x, float y) {
        glUniform2f(location(name), x, y);
    }

    public void set(String name, float x, float y, float z, float w) {
        glUniform4f(location(name), x, y, z, w);
    }

    public void set(String name, Vector3fc value) {
        glUniform3f(location(name), value.x(), value.y(), value.z());
    }

    public void set(String name, Vector3fc xyz, float w) {
        set(name, xyz.x(), xyz.y(), xyz.z(), w);
    }

    public void set(String name, Vector4fc value) {
        set(name, value.x(), value.y(), value.z(), value.w());
    }

    public void set(String name, Matrix4fc value) {
        glUniformMatrix4fv(location(name), false, value.get(matrix4));
    }

    public void set(String name, Matrix3fc value) {
        glUniformMatrix3fv(location(name), false, value.get(matrix3));
    }

    public void set(String name, Matrix3x2fc value) {
        glUniformMatrix3x2fv(location(name), false, value.get(matrix3x2));
    }

    // A name that the compiler dropped is harmless, but one that the source never declares is a typing mistake.
    private int location(String name) {
        Integer location = locations.get(name);
        if (location == null) {
            throw new IllegalArgumentException(label() + " declares no uniform " + name);
        }
        return location;
    }

    private void attach(int stage, ShaderSource source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(source.files() + " does not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(handle(), shader);
        glDeleteShader(shader);
        UNIFORM.matcher(source.text()).results().forEach(match -> locations.put(match.group(1), UNUSED));
    }

    private void assignTextureUnits() {
        use();
        locations.replaceAll((name, unknown) -> glGetUniformLocation(handle(), name));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int i = 0; i < glGetProgrami(handle(), GL_ACTIVE_UNIFORMS); i++) {
                String name = glGetActiveUniform(handle(), i, length, type);
                if (SAMPLER_TYPES.contains(type.get(0))) {
                    set(name, units.size());
                    units.put(name, units.size());
                }
            }
        }
    }

    @Override
    void delete() {
        glDeleteProgram(handle());
    }
}
