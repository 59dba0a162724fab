package wattframe.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Random;
import org.junit.jupiter.api.Test;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Machine;
import wattframe.testing.Views;

class PlainGraphsTest {
    private static final SettingSpace SPACE = Effects.SPACE;

    @Test
    void theShippedNetworksAgreeWithTheirPlainGraphs() throws IOException {
        byte[] power = Files.readAllBytes(Machine.root().resolve("models/power.onnx"));
        byte[] quality = Files.readAllBytes(Machine.root().resolve("models/quality.onnx"));
        assertThat(new String(PlainGraphs.of(power), StandardCharsets.ISO_8859_1))
                .contains("Softplus")
                .doesNotContain("Sigmoid");

        float[][] ours = outputs(power, quality);
        float[][] plain = outputs(PlainGraphs.of(power), PlainGraphs.of(quality));
        for (int output = 0; output < ours.length; output++) {
            for (int i = 0; i < SPACE.size(); i++) {
                assertThat(ours[output][i]).isCloseTo(plain[output][i], within(1e-4f * Math.max(1, plain[output][i])));
            }
        }
    }

    private static float[][] outputs(byte[] powerOnnx, byte[] qualityOnnx) {
        FrameStats view = Views.random(new Random(1));
        float[][] outputs = new float[3][SPACE.size()];
        try (PowerNet power = new PowerNet(SPACE, powerOnnx);
                QualityNet quality = new QualityNet(SPACE, qualityOnnx)) {
            power.predict(view, 30, outputs[0], outputs[1]);
            quality.predict(view, new ErrorSample(SPACE.parse("mid"), 0.04), outputs[2]);
        }
        return outputs;
    }
}
