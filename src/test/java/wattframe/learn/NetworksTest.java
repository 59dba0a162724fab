package wattframe.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.learn.network.Gradients;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Views;

class NetworksTest {
    private static final SettingSpace SPACE = Effects.SPACE;

    private final Random random = new Random(4);
    private final List<PowerSample> powerSamples = Stream.generate(
                    () -> powerSample(Views.random(random), Views.setting(random)))
            .limit(2000)
            .toList();
    private final List<List<QualitySample>> views =
            Stream.generate(this::qualityView).limit(40).toList();

    @Test
    void theInputsAreThePapersTwentyAndNineteen() {
        assertThat(new PowerFeatures(SPACE).names()).hasSize(20);
        assertThat(QualityFeatures.names(SPACE)).hasSize(19);
    }

    @Test
    void powerGradientsCheckNumericallyThroughBothSubnets() {
        PowerNetTraining training = new PowerNetTraining(powerSamples, 1);
        Gradients.assertMatchNumeric(List.of(training.clock, training.power), () -> training.backpropagate(3));
    }

    @Test
    void qualityGradientsCheckNumerically() {
        QualityNetTraining training = new QualityNetTraining(views, 1);
        QualityNetTraining.Pair pair = training.drawPair();
        Gradients.assertMatchNumeric(List.of(training.network), () -> training.backpropagate(pair));
    }

    @Test
    void thePowerFileGivesTheTrainersOutputAndHasLearned() {
        PowerNetTraining training = new PowerNetTraining(powerSamples, 1);
        training.fit(2500);
        double[] expected =
                IntStream.range(0, 40).mapToDouble(training::predictWatts).toArray();
        float[] watts = new float[SPACE.size()];
        double misses = 0;
        try (PowerNet net = new PowerNet(SPACE, training.export())) {
            for (int i = 0; i < expected.length; i++) {
                PowerSample sample = powerSamples.get(i);
                net.predict(sample.view(), sample.framesPerSecond(), watts, new float[watts.length]);
                assertThat((double) watts[sample.setting().index()]).isCloseTo(expected[i], withinPercentage(0.01));
                misses += Math.abs(expected[i] / sample.netWatts() - 1) / expected.length;
            }
        }
        assertThat(misses).isLessThan(0.06);
    }

    @Test
    void theQualityFileGivesTheTrainersOutput() {
        QualityNetTraining training = new QualityNetTraining(views, 1);
        training.fit(300);
        QualitySample known = views.get(0).get(0);
        float[] row = new float[19];
        QualityFeatures.writeView(known.view(), known.measured(), row);
        double[] expected = SPACE.settings().stream()
                .mapToDouble(setting -> {
                    QualityFeatures.writeCandidate(setting, row, 0);
                    return Math.max(0, Math.exp(training.predictLog(row)) - QualityFeatures.SMALL_ERROR);
                })
                .toArray();
        float[] errors = new float[SPACE.size()];
        try (QualityNet net = new QualityNet(SPACE, training.export())) {
            net.predict(known.view(), known.measured(), errors);
        }
        assertThat(IntStream.range(0, errors.length).mapToDouble(i -> errors[i]).toArray())
                .containsExactly(expected, within(1e-5));
        assertThat(errors[728]).isGreaterThan(errors[1]);
    }

    @Test
    void theSameSeedGivesTheSameFile() {
        assertThat(PowerNet.train(powerSamples, 20, 9))
                .isEqualTo(PowerNet.train(powerSamples, 20, 9))
                .isNotEqualTo(PowerNet.train(powerSamples, 20, 8));
    }

    @Test
    void aFileThatIsNotThisModelIsRefused() {
        assertThatThrownBy(() -> new PowerNet(SPACE, new byte[] {1, 2, 3}))
                .hasMessageContaining("not a valid ONNX model");
        assertThatThrownBy(() -> new PowerNet(SPACE, QualityNet.train(views, 1, 1)))
                .hasMessageContaining("other inputs");
    }

    private static PowerSample powerSample(FrameStats view, Setting setting) {
        double watts = 3
                + 2e-5
                        * view.effects().get(Effects.METALS.index()).demand().fragments()
                        * setting.pixelShare()
                        / (1 + setting.level(Effects.METALS.index()));
        return new PowerSample(view, setting, 30, watts, watts / 40);
    }

    private List<QualitySample> qualityView() {
        FrameStats view = Views.random(random);
        return Stream.generate(() -> Views.setting(random))
                .limit(10)
                .map(setting -> new QualitySample(
                        view,
                        new ErrorSample(
                                setting,
                                IntStream.range(0, 6)
                                        .mapToDouble(effect -> 0.02
                                                * setting.level(effect)
                                                * view.effects().get(effect).area())
                                        .sum())))
                .toList();
    }
}
