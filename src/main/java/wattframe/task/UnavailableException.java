package wattframe.task;

/** This machine lacks something that the command needs, such as OpenGL or a meter. The exit code is 3. */
public class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnavailableException(String message) {
        super(message);
    }

    public UnavailableException(String message, Throwable cause) {
        super(message, cause);
    }
}
