package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_DITHER;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL41C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL41C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static org.lwjgl.opengl.GL41C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL41C.GL_VERSION;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFinish;
import static org.lwjgl.opengl.GL41C.glFlush;
import static org.lwjgl.opengl.GL41C.glGetError;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL41C.glPixelStorei;
import static org.lwjgl.opengl.GL41C.glVertexAttrib4f;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.KHRDebug;
import org.lwjgl.system.FunctionProvider;
import wattframe.image.Size;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/** The OpenGL context that is current on this thread. It knows which of its objects are alive. */
public final class Gl {
    private static final int MOST_ERROR_FLAGS = 8;
    private static final Pattern SOFTWARE =
            Pattern.compile("llvmpipe|softpipe|swrast|swiftshader|software", Pattern.CASE_INSENSITIVE);

    private final GLCapabilities capabilities;
    private final Set<GlObject> alive = new LinkedHashSet<>();
    private final String renderer;
    private final String version;
    private final @Nullable String drmNode;
    private Runnable betweenPrograms = () -> {};
    private int locationsHoldingOnes;
    private long objectsCreated;
    private @Nullable Boolean timerQueriesWork;

    /** The node is the GPU's file under {@code /dev/dri}, if whoever made the context knows it. */
    public Gl(FunctionProvider functions, @Nullable String drmNode) {
        capabilities = EntryPoints.load(functions);
        renderer = String.valueOf(glGetString(GL_RENDERER));
        version = String.valueOf(glGetString(GL_VERSION));
        this.drmNode = drmNode;
        if (!capabilities.OpenGL41) {
            throw new UnavailableException("OpenGL 4.1 is needed, but " + renderer + " offers " + version);
        }
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glDisable(GL_DITHER);
        packRowsTightly();
    }

    /** All transfers rely on this, so it must be called again after a library has used the context. */
    public void packRowsTightly() {
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    }

    /** Sets what is done before any program is compiled or used. It must be quick, and leave OpenGL alone. */
    public void setBetweenPrograms(Runnable action) {
        betweenPrograms = action;
    }

    void beforeProgram() {
        betweenPrograms.run();
    }

    public String renderer() {
        return renderer;
    }

    /** Names the driver too. */
    public String version() {
        return version;
    }

    /** Returns whether the renderer's name contains the text, in any case. */
    public boolean isNamed(String part) {
        return renderer.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
    }

    public boolean isSoftware() {
        return SOFTWARE.matcher(renderer).find();
    }

    /** The first call loads the GPU briefly. Its answer is kept, so that a meter and a frame timer cannot disagree. */
    public boolean timerQueriesWork() {
        if (timerQueriesWork == null) {
            timerQueriesWork = TimerCheck.passes(this);
        }
        return timerQueriesWork;
    }

    /** Throws if a picture cannot be this large. */
    public void requireRoomFor(Size size) {
        int most = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(size.width(), size.height()) > most) {
            throw new BadInputException(size + " is too large: " + renderer + " stops at " + most);
        }
    }

    /** Starts the work issued so far, without waiting for it. */
    public void flush() {
        glFlush();
    }

    public void finish() {
        glFinish();
    }

    /** Throws if any call since the last check failed. Some drivers stall for this, so frames do not call it. */
    public void checkErrors() {
        int error = glGetError();
        if (error == GL_OUT_OF_MEMORY) {
            throw new UnavailableException(renderer + " is out of memory; try a smaller size or scene");
        }
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
        }
    }

    /**
     * Runs work that creates objects, and deletes them if it throws, because a constructor that fails leaves its
     * objects with no owner. Programs are spared, since a cache holds them.
     */
    public void deleteNewObjectsIfThrown(Runnable work) {
        long before = objectsCreated;
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            List.copyOf(alive).stream()
                    .filter(object -> object.serial > before && !(object instanceof Program))
                    .forEach(GlObject::close);
            // A driver may hold several error flags, and the next work must not be blamed for these.
            for (int flag = 0; flag < MOST_ERROR_FLAGS; flag++) {
                glGetError();
            }
            throw failure;
        }
    }

    public List<String> labelsOfLiveObjects() {
        return alive.stream().map(GlObject::label).toList();
    }

    @Nullable
    String drmNode() {
        return drmNode;
    }

    GLCapabilities capabilities() {
        return capabilities;
    }

    /**
     * Comes before each draw from arrays, with a bit for each attribute that has none. Their values are the context's,
     * not the vertex array's, and OpenGL 4.1 leaves one undefined once a draw has read that location from an array.
     */
    void readOnesAt(int locations) {
        for (int stale = locations & ~locationsHoldingOnes; stale != 0; stale &= stale - 1) {
            glVertexAttrib4f(Integer.numberOfTrailingZeros(stale), 1, 1, 1, 1);
        }
        locationsHoldingOnes = locations;
    }

    /** Returns the object's serial number. */
    long created(GlObject object) {
        alive.add(object);
        return ++objectsCreated;
    }

    void deleted(GlObject object) {
        alive.remove(object);
    }

    /** Shows the label in frame debuggers. The object must have been bound once. */
    void publishLabel(int namespace, GlObject object) {
        if (capabilities.GL_KHR_debug) {
            String label = object.label();
            KHRDebug.glObjectLabel(namespace, object.handle(), label.substring(0, Math.min(label.length(), 64)));
        }
    }
}
