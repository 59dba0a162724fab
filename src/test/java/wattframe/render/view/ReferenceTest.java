package wattframe.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class ReferenceTest extends GlTest {
    private static final Scene HALL = Scenes.hall();

    @ParameterizedTest
    @ValueSource(strings = {"max", "ssr=mid", "min"})
    void gpuAndCpuAgreeOnEquationSix(String setting) {
        // Not a multiple of the block that the GPU sums over.
        Viewport renderer = renderer(HALL, 203, 117);
        Image best = picture(renderer, HALL.camera(), "max");
        Image other = picture(renderer, HALL.camera(), setting);
        renderer.reference().draw(FrameInput.of(HALL.camera()));
        assertThat(renderer.reference().errorOfLastFrame()).isCloseTo(ImageError.between(best, other), within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSampleDrawnInSlicesIsOfTheFrozenView(boolean justRendered) {
        Viewport renderer = renderer(HALL, 96, 54);
        Setting mid = Effects.SPACE.parse("mid");
        double expected =
                ImageError.between(picture(renderer, HALL.camera(), "max"), picture(renderer, HALL.camera(), "mid"));
        if (!justRendered) {
            picture(renderer, HALL.path().at(9), "min");
        }
        renderer.reference().beginSample(FrameInput.of(HALL.camera()), mid.asBlend(), justRendered, 0);

        ErrorSample sample = null;
        int frames = 0;
        while (sample == null && frames < 180) {
            renderer.renderAndWait(
                    FrameInput.of(HALL.path().at(frames++)),
                    Effects.SPACE.cheapest().asBlend());
            sample = renderer.reference().advance();
        }
        assertThat(frames).isBetween(20, justRendered ? 89 : 179);
        assertThat(sample.setting()).isSameAs(mid);
        assertThat(sample.error()).isCloseTo(expected, within(1e-5));
    }
}
