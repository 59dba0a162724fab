package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class SettingSweepTest extends GlTest {
    @Test
    void sharingWorkGivesTheErrorsOfFramesDrawnWhole() {
        Scene hall = Scenes.hall();
        Viewport renderer = renderer(hall, 64, 36);
        float[] errors = renderer.reference().errorOfEverySetting(FrameInput.of(hall.camera()));

        Image best = picture(renderer, hall.camera(), "max");
        assertThat(errors[0]).isZero();
        new Random(1).ints(12, 1, errors.length).forEach(index -> {
            Image whole = picture(
                    renderer, hall.camera(), Effects.SPACE.settings().get(index).toString());
            assertThat((double) errors[index]).isPositive().isCloseTo(ImageError.between(best, whole), within(1e-5));
        });
    }
}
