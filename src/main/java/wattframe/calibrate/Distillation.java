package wattframe.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import wattframe.frame.SettingSpace;
import wattframe.learn.PowerSample;
import wattframe.learn.TimingSample;
import wattframe.learn.WorkNet;

/**
 * The paper's network needs far more readings than two minutes give. So it learns from what the work network, fitted
 * to those readings and to the timers, predicts for the recorded views at many settings and rates.
 */
final class Distillation {
    private static final int SETTINGS_PER_FRAME = 24;
    private static final double LIGHTEST_LOAD = 0.005;
    private static final double HEAVIEST_LOAD = 4;

    private Distillation() {}

    static List<PowerSample> samples(byte[] workOnnx, Samples measured, long seed) {
        SettingSpace space = measured.space().toSpace();
        SplittableRandom random = new SplittableRandom(seed);
        float[] watts = new float[space.size()];
        float[] busy = new float[space.size()];
        List<PowerSample> samples = new ArrayList<>(measured.netPower(seed));
        try (WorkNet teacher = new WorkNet(space, workOnnx)) {
            for (TimingSample timing : measured.timings()) {
                double rate = LIGHTEST_LOAD
                        * Math.pow(HEAVIEST_LOAD / LIGHTEST_LOAD, random.nextDouble())
                        / timing.busySeconds();
                teacher.predict(timing.view(), rate, watts, busy);
                random.ints(SETTINGS_PER_FRAME, 0, space.size())
                        .filter(i -> timing.workSeconds() > timing.idleWorkSeconds() && watts[i] > 0 && busy[i] > 0)
                        .forEach(i -> samples.add(
                                new PowerSample(timing.view(), space.settings().get(i), rate, watts[i], busy[i])));
            }
        }
        return samples;
    }
}
