package wattframe.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import wattframe.calibrate.Models;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.SettingSpace;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.PowerModel;
import wattframe.learn.PlainGraphs;
import wattframe.learn.network.OnnxSession;
import wattframe.render.mesh.effect.Effects;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.testing.Meshes;
import wattframe.testing.Views;

/** Whole decisions, beside nothing but the inference of the paper's two networks as plain graphs. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 6, time = 1)
@Fork(1)
public class DecisionBenchmark {
    private static final double RATE = 30;
    private static final SettingSpace SPACE = Effects.SPACE;

    private final FrameStats view = Views.random(new Random(1));
    private final float[] results = new float[SPACE.size()];
    private final List<Runnable> plainRuns = new ArrayList<>();
    private Governor powerNet;
    private Governor adaptive;
    private Decision last;
    private double now;

    static void run() throws IOException, RunnerException {
        Map<String, Double> millis = new Runner(new OptionsBuilder()
                        .include(DecisionBenchmark.class.getName())
                        .build())
                .run().stream()
                        .map(RunResult::getPrimaryResult)
                        .collect(Collectors.toMap(Result::getLabel, Result::getScore));
        ResultPages.publishText(
                "decision",
                "An `adaptive` decision takes %.2f ms and a `powernet` one %.2f ms. Those are %.2f and %.2f of the"
                        + " plain graphs' %.2f ms.",
                millis.get("adaptive"),
                millis.get("powernet"),
                millis.get("adaptive") / millis.get("plainGraphs"),
                millis.get("powernet") / millis.get("plainGraphs"),
                millis.get("plainGraphs"));
    }

    @Setup
    public void open() throws IOException {
        Path folder = Stage.ROOT.resolve("models");
        addPlain(folder.resolve("power.onnx"), "net_watts");
        addPlain(folder.resolve("quality.onnx"), "error");
        Models models = new Models(Effects.SPACE, folder, null);
        PolicyFactory policies =
                new PolicyFactory(models, RATE, 0, 0, Meshes.BACKEND.heldEffect(), null, UnaryOperator.identity());
        powerNet = policies.named(PolicyName.POWERNET).governor().apply(halfOfTheBest(models.paper()));
        adaptive = policies.named(PolicyName.ADAPTIVE).governor().apply(halfOfTheBest(models.work()));
        last = adaptive.decide(view, SPACE.cheapest().asBlend(), 0);
    }

    @Benchmark
    public float[] plainGraphs() {
        plainRuns.forEach(Runnable::run);
        return results;
    }

    @Benchmark
    public Decision powernet() {
        return powerNet.decide(view, SPACE.cheapest().asBlend(), 0);
    }

    @Benchmark
    public Decision adaptive() {
        now += 1 / RATE;
        adaptive.observe(new PowerReading(now, last.drawnWatts(), 1 / RATE, WattKind.SIMULATED));
        adaptive.observeBusyShare(0.5);
        last = adaptive.decide(view, last.setting().asBlend(), now);
        return last;
    }

    private Goal halfOfTheBest(PowerModel model) {
        model.predict(view, RATE, results, new float[results.length]);
        return Goal.budget(SPACE, results[0] / 2);
    }

    private void addPlain(Path file, String output) throws IOException {
        byte[] plain = PlainGraphs.of(Files.readAllBytes(file));
        List<String> inputs = List.of(ai.onnx.proto.OnnxMl.ModelProto.parseFrom(plain)
                .getMetadataProps(1)
                .getValue()
                .split(" "));
        OnnxSession session = new OnnxSession(plain, SPACE.size(), inputs, List.of(output));
        float[] rows = new float[SPACE.size() * inputs.size()];
        Random random = new Random(1);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = random.nextFloat();
        }
        plainRuns.add(() -> session.run(rows, results));
    }
}
