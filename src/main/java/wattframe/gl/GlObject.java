package wattframe.gl;

/** A handle that cannot be used after it is closed. */
public abstract class GlObject implements AutoCloseable {
    final Gl gl;
    final long serial;
    private final String label;
    private int handle;

    GlObject(Gl gl, String label, int handle) {
        this.gl = gl;
        this.label = label;
        this.handle = handle;
        serial = gl.created(this);
    }

    final String label() {
        return label;
    }

    final int handle() {
        if (handle == 0) {
            throw new IllegalStateException(label + " is closed");
        }
        return handle;
    }

    abstract void delete();

    @Override
    public final void close() {
        if (handle != 0) {
            delete();
            handle = 0;
            gl.deleted(this);
        }
    }
}
