package wattframe.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import wattframe.engine.Approach;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.window.Context;

/**
 * One scene drawn by release 1 and by today's code, frame about, on the views of its survey. Today's camera moves as at
 * 30 frames a second, with its caches as that leaves them.
 *
 * @param pictureError today's {@code max} against release 1's
 * @param oldMinError release 1's {@code min} against its own {@code max}
 */
record InTurn(Figures oldMax, Figures max, Figures oldMin, Figures min, double pictureError, double oldMinError) {
    /** The first of a view's frames warms the caches, and does not count. */
    private static final int FRAMES = 4;

    static InTurn measure(String name, Size size, int views) throws IOException {
        Scene scene = Stage.load(name).scene();
        try (OtherBuild old = OtherBuild.release1(name, size);
                Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl());
                Viewport today = new Viewport(context.gl(), new MeshBackend(), scene, size)) {
            today.warmUp();
            // The answer says that the other process has finished loading.
            old.draw(scene.camera(), "max");
            List<InTurn> each = new ArrayList<>();
            for (int view = 0; view < views; view++) {
                double time = scene.path().seconds() * view / (views - 1);
                List<Figures> cheapest = frameAbout(old, today, stopwatch, scene.path(), time, "min");
                List<Figures> best = frameAbout(old, today, stopwatch, scene.path(), time, "max");
                Image oldBest = old.picture(scene.path().at(time), "max");
                each.add(new InTurn(
                        best.get(0),
                        best.get(1),
                        cheapest.get(0),
                        cheapest.get(1),
                        ImageError.between(oldBest, today.output().readImage()),
                        ImageError.between(oldBest, old.picture(scene.path().at(time), "min"))));
            }
            return new InTurn(
                    Figures.meanOf(each.stream().map(InTurn::oldMax).toList()),
                    Figures.meanOf(each.stream().map(InTurn::max).toList()),
                    Figures.meanOf(each.stream().map(InTurn::oldMin).toList()),
                    Figures.meanOf(each.stream().map(InTurn::min).toList()),
                    Statistics.mean(each.stream().mapToDouble(InTurn::pictureError)),
                    Statistics.mean(each.stream().mapToDouble(InTurn::oldMinError)));
        }
    }

    double maxRatio() {
        return max.milliseconds() / oldMax.milliseconds();
    }

    double minRatio() {
        return min.milliseconds() / oldMin.milliseconds();
    }

    /** Returns release 1's figures and then today's, for the frames that end at a time. */
    private static List<Figures> frameAbout(
            OtherBuild old, Viewport today, Stopwatch stopwatch, CameraPath path, double time, String setting)
            throws IOException {
        Blend blend = today.space().parse(setting).asBlend();
        today.prime(
                Approach.along(path, time - (FRAMES - 1) * Stage.FRAME_SECONDS).before(), blend);
        List<Figures> oldFrames = new ArrayList<>();
        List<Figures> frames = new ArrayList<>();
        for (int i = 0; i < FRAMES; i++) {
            FrameInput input = FrameInput.along(path, Math.max(0, time - (FRAMES - 1 - i) * Stage.FRAME_SECONDS));
            oldFrames.add(old.draw(input.camera(), setting));
            frames.add(Figures.draw(today, stopwatch, input, blend, false));
        }
        return List.of(Figures.meanOf(oldFrames.subList(1, FRAMES)), Figures.meanOf(frames.subList(1, FRAMES)));
    }
}
