package wattframe.video;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.session.ModeOptions;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Where a video goes, in the format that its name asks for. */
public abstract sealed class VideoFile permits GifFile, Mp4File, PngFrames {
    private static final ModeOptions.Mode SMALL = new ModeOptions.Mode(new Size(640, 360), 25);

    final Path path;

    VideoFile(Path path) {
        this.path = path;
    }

    /**
     * Finds what would keep the video from being written, before any of it is drawn.
     *
     * @param framesPerSecond null if none was asked for
     */
    public static VideoFile at(Path path, @Nullable Double framesPerSecond) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        boolean isGif = name.endsWith(".gif");
        if (isGif || name.endsWith(".mp4")) {
            if (Files.isDirectory(path)) {
                throw new BadInputException("cannot write " + path + ": it is a folder");
            }
            VideoFile file = isGif ? new GifFile(path, framesPerSecond) : new Mp4File(path);
            AtomicFile.requireWritable(path.toAbsolutePath().resolveSibling(""));
            return file;
        }
        if (name.matches(".+\\.[a-z][a-z0-9]{1,3}") && !Files.isDirectory(path)) {
            throw new BadInputException(
                    "record writes a .gif, an .mp4 or a folder of PNG frames, and --out is none of them: " + path);
        }
        return new PngFrames(path);
    }

    ModeOptions.Mode usualMode(boolean isSoftware) {
        return isSoftware ? SMALL : ModeOptions.PAPER;
    }

    /** Says what the user should know before waiting for it. */
    void warn(Size size, double frames, Progress progress) {}

    abstract void write(Footage footage);
}
