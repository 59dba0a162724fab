package wattframe.session;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.task.Progress;

/** The size and the frame rate that were asked for. A null leaves that choice to the command. */
public record ModeOptions(@Nullable Size size, @Nullable Double framesPerSecond) {
    public static final Mode PAPER = new Mode(new Size(1280, 720), 30);
    private static final Mode SOFTWARE = new Mode(new Size(480, 270), 8);

    /** A size and a frame rate. */
    public record Mode(Size size, double framesPerSecond) {}

    public Mode orElse(Mode usual) {
        return new Mode(
                Objects.requireNonNullElse(size, usual.size()),
                Objects.requireNonNullElse(framesPerSecond, usual.framesPerSecond()));
    }

    /** On a software rasteriser, a mode that it can hold takes the place of the usual one. */
    public Mode suiting(Gl gl, Mode usual, Progress progress) {
        Mode mode = orElse(gl.isSoftware() ? SOFTWARE : usual);
        if (gl.isSoftware() && (size == null || framesPerSecond == null)) {
            progress.note(Decimal.format(
                    "This is a software rasteriser, so it runs at %s and %.0f fps; --size and --fps change that.",
                    mode.size(), mode.framesPerSecond()));
        }
        return mode;
    }
}
