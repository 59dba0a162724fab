package wattframe.video;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.task.Background;
import wattframe.task.UnavailableException;

/** An MP4, encoded by the {@code ffmpeg} on the PATH with whichever encoder that prefers. */
final class Mp4File extends VideoFile {
    /** This is enough that the encoder's own errors stay well below those being shown. */
    private static final double BITS_PER_PIXEL = 0.6;

    /** Most players need 4:2:0, which needs even sides, and take a video of unknown colours for BT.709. */
    private static final String FOR_PLAYERS = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709"
            + " -pix_fmt yuv420p -colorspace bt709 -movflags +faststart";

    Mp4File(Path path) {
        super(path);
        int exitCode = start(List.of("-version")).onExit().join().exitValue();
        if (exitCode != 0) {
            throw new UnavailableException(
                    "an .mp4 needs ffmpeg, and 'ffmpeg -version' fails with exit code " + exitCode);
        }
    }

    @Override
    void write(Footage footage) {
        String options = Decimal.format(
                "-v error -f rawvideo -pix_fmt rgba -s %s -r %s -i - %s -b:v %.0f -f mp4 -y",
                footage.size(),
                footage.framesPerSecond(),
                FOR_PLAYERS,
                BITS_PER_PIXEL * footage.size().pixels() * footage.framesPerSecond());
        AtomicFile.produce(path, draft -> {
            List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
            arguments.add("file:" + draft);
            encode(start(arguments), footage);
        });
    }

    private static void encode(Process ffmpeg, Footage footage) {
        CompletableFuture<String> complaints = Background.start(
                "wattframe-ffmpeg", () -> ffmpeg.errorReader().lines().collect(Collectors.joining("; ")));
        boolean isWhole = true;
        try (OutputStream frames = ffmpeg.getOutputStream()) {
            for (int index = 0; index < footage.count(); index++) {
                frames.write(footage.frame().apply(index).rgba());
            }
        } catch (IOException brokenPipe) {
            isWhole = false;
        } finally {
            // The end of its input ends it, after which its draft can be removed.
            ffmpeg.onExit().join();
        }
        if (!isWhole || ffmpeg.exitValue() != 0) {
            throw new UnavailableException(
                    "ffmpeg failed with exit code " + ffmpeg.exitValue() + ": " + Background.await(complaints));
        }
    }

    private static Process start(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder("ffmpeg").redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.command().addAll(arguments);
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UnavailableException(
                    "an .mp4 needs ffmpeg, which is not on the PATH; install it, or give --out a .gif or a folder", e);
        }
    }
}
