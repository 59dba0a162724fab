package wattframe.testing;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wattframe.cost.Cycles;
import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.Counter;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.Backend;
import wattframe.render.Fingerprint;
import wattframe.render.FrameInput;
import wattframe.render.PassInfo;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;
import wattframe.scene.Instance;
import wattframe.scene.Scene;

/**
 * A second backend, with nothing in common with the first: rings that drift with time, drawn by one shader. Its two
 * effects are the number of terms in the pattern, and the number of samples in a pixel.
 */
public final class TinyBackend implements Backend, WorkPrices {
    private static final int[] TERMS = {12, 5, 2};
    private static final int[] SAMPLES = {9, 4, 1};
    private static final List<Effect.Level> LEVELS = Stream.of("max", "mid", "min")
            .map(name -> new Effect.Level(name, 1))
            .toList();

    private final SettingSpace space = new SettingSpace(
            List.of(
                    new Effect("terms", Effect.Kind.SURFACE, LEVELS),
                    new Effect("samples", Effect.Kind.SURFACE, LEVELS)),
            List.of(new Counter("pattern_pixels", "terms", true), new Counter("sampled_pixels", "samples", true)));

    @Override
    public String name() {
        return "tiny";
    }

    @Override
    public SettingSpace space() {
        return space;
    }

    @Override
    public List<PassInfo> passes() {
        return List.of(PassInfo.of("pattern", 1, "terms"), PassInfo.of("samples", 1, "samples"));
    }

    @Override
    public WorkPrices prices() {
        return this;
    }

    @Override
    public Fingerprint fingerprint() {
        return Fingerprint.of(Shaders.code(List.of("tiny.frag")), "");
    }

    /** A scene's only property that matters here is its number of instances, which is the number of layers drawn. */
    @Override
    public Scene trainingScene(long seed) {
        return Scenes.of(
                Scenes.furnace(0),
                Collections.nCopies(1 + Math.floorMod(seed, 3), Scenes.square(Scenes.WHITE, 1, 0, 0))
                        .toArray(Instance[]::new));
    }

    @Override
    public Renderer newRenderer(Gl gl) {
        return new TinyRenderer(gl);
    }

    @Override
    public Operations operations(FrameStats view, Blend blend) {
        return new Operations(cycles(view, blend).pixels(), 0, 0);
    }

    @Override
    public Cycles cycles(FrameStats view, Blend blend) {
        Setting setting = blend.nearest();
        return new Cycles(
                1e4,
                20 * (view.counters()[0] * TERMS[setting.level(0)] + view.counters()[1] * SAMPLES[setting.level(1)]),
                0);
    }

    private static final class TinyRenderer implements Renderer {
        private final Gl gl;
        private final Shaders shaders;
        private int layers;

        TinyRenderer(Gl gl) {
            this.gl = gl;
            shaders = new Shaders(gl, List.of());
        }

        @Override
        public void load(Scene scene) {
            layers = scene.instances().size();
        }

        @Override
        public RenderView newView(Size size, boolean counted) {
            return new TinyView(
                    shaders, layers, RenderTarget.create(gl, "tiny", Format.RGBA8, size, Sampling.BILINEAR));
        }

        @Override
        public boolean showsSame(FrameInput first, FrameInput second) {
            return first.equals(second);
        }

        @Override
        public void close() {
            shaders.close();
        }
    }

    private static final class TinyView implements RenderView {
        private final Shaders shaders;
        private final int layers;
        private final RenderTarget output;
        private Runnable onlySlice;
        private FrameStats unread;

        TinyView(Shaders shaders, int layers, RenderTarget output) {
            this.shaders = shaders;
            this.layers = layers;
            this.output = output;
        }

        @Override
        public void reset() {
            unread = null;
        }

        @Override
        public void render(FrameInput input, Blend blend, ViewExtension extension, Consumer<String> afterPass) {
            output.framebuffer().bind();
            output.framebuffer().clearColour(0);
            Pipeline.OVERWRITE.apply();
            Program program = shaders.screen("tiny.frag");
            program.use();
            program.set("time", (float) input.time());
            program.set("terms", TERMS[blend.nearest().level(0)]);
            program.set("samples", SAMPLES[blend.nearest().level(1)]);
            for (int layer = 0; layer < layers; layer++) {
                shaders.drawScreen();
            }
            afterPass.accept("pattern");
            double pixels = (double) layers * output.size().pixels();
            Counts counts = new Counts(layers, 3 * layers, pixels);
            unread = new FrameStats(
                    Collections.nCopies(2, new EffectStats(counts, counts, 1)), new double[] {pixels + 1, pixels + 1});
        }

        @Override
        public int beginSlices(FrameInput input, Blend blend, ViewExtension extension) {
            onlySlice = () -> render(input, blend);
            return 1;
        }

        @Override
        public void drawSlice(int index) {
            onlySlice.run();
        }

        @Override
        public RenderTarget output() {
            return output;
        }

        @Override
        public FrameStats awaitStats() {
            return pollStats();
        }

        @Override
        public FrameStats pollStats() {
            FrameStats stats = unread;
            unread = null;
            return stats;
        }

        @Override
        public void close() {
            output.close();
        }
    }
}
