package wattframe.survey;

import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Approach;
import wattframe.engine.FrameSource;
import wattframe.engine.MeteredFrame;
import wattframe.engine.ModelledSampler;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.meter.DrawnFrame;
import wattframe.meter.ExtraWork;
import wattframe.render.FrameInput;
import wattframe.render.view.ErrorSampler;

/**
 * Frames that are looked up in a survey. The governor sees what it would see live: statistics that are a frame late, a
 * noisy meter, and error samples that come late and cost power. A frame's own watts and drawn cost have no noise.
 */
public final class SurveyedFrames implements FrameSource {
    private final SurveyedDevice device;
    private final SurveyTable table;
    private final boolean metered;
    private final ModelledSampler sampler;
    private long noiseIndex;
    private @Nullable FrameStats lastStats;

    /**
     * Starts a run along the survey's path.
     *
     * @param seed chooses where the recorded noise starts
     * @param metered whether there are any readings
     */
    public SurveyedFrames(SurveyedDevice device, long seed, boolean metered) {
        this.device = device;
        this.metered = metered;
        table = device.table();
        noiseIndex = new Random(seed).nextInt();
        sampler = new ModelledSampler(
                input -> table.referenceSlices(input.time()), (input, blend) -> table.error(input.time(), blend));
    }

    @Override
    public FrameStats preview(Approach approach, Setting setting) {
        return table.stats(approach.input().time(), setting);
    }

    @Override
    public double errorOfPreview(FrameInput input, Setting setting) {
        return table.error(input.time(), setting.asBlend());
    }

    @Override
    public MeteredFrame draw(
            FrameInput input, Blend blend, double start, double intervalSeconds, Supplier<ExtraWork> afterRender) {
        double sliced = sampler.isSampling()
                ? table.workSeconds(input.time(), sampler.settingOfNextSlice().asBlend())
                : 0;
        ExtraWork extra = afterRender.get();
        double work = table.workSeconds(input.time(), blend) + extra.referenceShare() * sliced;
        double noisyWork = work * table.noise(noiseIndex);
        double fixedWork = table.fixedWorkSeconds(noiseIndex++, blend);
        FrameStats own = table.stats(input.time(), blend.nearest());
        DrawnFrame drawn = new DrawnFrame(
                start + intervalSeconds,
                intervalSeconds,
                blend,
                Objects.requireNonNullElse(lastStats, own),
                device.cost(work),
                extra);
        lastStats = own;
        PowerReading reading = new PowerReading(
                drawn.time(),
                SurveyedDevice.wattsOver(intervalSeconds, noisyWork),
                intervalSeconds,
                WattKind.ESTIMATED,
                fixedWork);
        return new MeteredFrame(
                drawn,
                device.cost(noisyWork),
                metered ? reading : null,
                SurveyedDevice.wattsOver(intervalSeconds, work),
                Double.NaN);
    }

    @Override
    public ErrorSampler sampler() {
        return sampler;
    }
}
