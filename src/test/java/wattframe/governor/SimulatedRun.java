package wattframe.governor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import wattframe.engine.Approach;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.FrameSource;
import wattframe.engine.MeteredFrame;
import wattframe.engine.ModelledSampler;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.gl.Owner;
import wattframe.meter.DrawnFrame;
import wattframe.meter.ExtraWork;
import wattframe.meter.FrameCost;
import wattframe.meter.PowerMeter;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.ErrorSampler;
import wattframe.task.Progress;

/** The control loop on the simulated GPU, over views that were recorded, with their true errors. */
final class SimulatedRun implements FrameSource {
    static final int RATE = 30;
    /** A reference of the hall has about this many slices. */
    private static final int SLICES = 58;
    /** A sample of this many slices outlasts any test. */
    private static final int ENDLESS = 1_000_000;

    private final Governor governor;
    private final PowerMeter meter;
    private final Owner owner;
    private final FramePacer pacer = new FramePacer(RATE, false);
    private final ModelledSampler sampler =
            new ModelledSampler(input -> slices(), (input, blend) -> errorOfPreview(input, blend.nearest()));
    private final List<Step> steps = new ArrayList<>();
    private ControlLoop loop;
    private View view;
    private double watts = Double.NaN;
    boolean meterWorks = true;
    /** Without sampling, the governor has only the loop's first error sample, and the reference is an even load. */
    boolean samplesErrors = true;

    record View(FrameInput input, FrameStats stats, ToDoubleFunction<Setting> error) {}

    /** The watts are the sensor's, with its lag. */
    record Step(double time, View view, Blend blend, Decision decision, double watts, double busyShare) {
        double trueError() {
            return view.error().applyAsDouble(blend.nearest());
        }
    }

    SimulatedRun(Governor governor, PowerMeter meter, Owner owner) {
        this.governor = governor;
        this.meter = meter;
        this.owner = owner;
    }

    SimulatedRun hold(View held, double seconds) {
        view = held;
        if (loop == null) {
            loop = owner.own(new ControlLoop(this, FrameListener.NONE, pacer, governor, held.input(), Progress.SILENT));
        }
        for (int frame = 0; frame < Math.round(seconds * RATE); frame++) {
            FrameRecord drawn = loop.frame(pacer.awaitTick(), held.input(), () -> {});
            steps.add(new Step(
                    (steps.size() + 1.0) / RATE,
                    held,
                    drawn.blend(),
                    drawn.decision(),
                    watts,
                    drawn.metered().cost().busySeconds() * RATE));
        }
        return this;
    }

    @Override
    public FrameStats preview(Approach approach, Setting setting) {
        return view.stats();
    }

    @Override
    public double errorOfPreview(FrameInput input, Setting setting) {
        return view.error().applyAsDouble(setting);
    }

    @Override
    public MeteredFrame draw(
            FrameInput input, Blend blend, double start, double intervalSeconds, Supplier<ExtraWork> afterRender) {
        ExtraWork extra = afterRender.get();
        if (!samplesErrors) {
            extra = ExtraWork.reference(blend.nearest().isBest() ? 0 : 1.0 / Governor.FRAMES_PER_ERROR_SAMPLE);
        }
        DrawnFrame frame = new DrawnFrame(
                start + intervalSeconds, intervalSeconds, blend, view.stats(), new FrameCost(0, 0), extra);
        FrameCost cost = meter.account(frame);
        PowerReading reading = meter.poll(frame.time());
        watts = reading == null ? watts : reading.watts();
        return new MeteredFrame(frame, cost, meterWorks ? reading : null, watts, Double.NaN);
    }

    @Override
    public ErrorSampler sampler() {
        return sampler;
    }

    private int slices() {
        return samplesErrors ? SLICES : ENDLESS;
    }

    List<Step> after(double seconds) {
        return steps.stream().filter(step -> step.time() > seconds).toList();
    }

    Step last() {
        return steps.get(steps.size() - 1);
    }

    /** How often it went back to a setting that it had left, however long before. */
    int returnsAfter(double seconds) {
        Set<Setting> visited = new HashSet<>();
        int returns = 0;
        for (int i = 1; i < steps.size(); i++) {
            Setting before = steps.get(i - 1).decision().setting();
            Setting now = steps.get(i).decision().setting();
            visited.add(before);
            returns +=
                    !now.equals(before) && visited.contains(now) && steps.get(i).time() > seconds ? 1 : 0;
        }
        return returns;
    }

    /** How often an effect moved back within five seconds. */
    int reversalsAfter(double seconds) {
        int reversals = 0;
        for (int effect = 0; effect < Effects.SPACE.effects().size(); effect++) {
            double lastMove = 0;
            double lastMoveTime = 0;
            for (int i = 1; i < steps.size(); i++) {
                double time = steps.get(i).time();
                double move = steps.get(i).blend().level(effect)
                        - steps.get(i - 1).blend().level(effect);
                if (move != 0) {
                    reversals += move * lastMove < 0 && time > seconds && time - lastMoveTime <= 5 ? 1 : 0;
                    lastMove = move;
                    lastMoveTime = time;
                }
            }
        }
        return reversals;
    }
}
