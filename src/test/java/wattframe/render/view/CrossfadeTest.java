package wattframe.render.view;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.Blend;
import wattframe.governor.Decision;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class CrossfadeTest extends GlTest {
    private static final Scene HALL = Scenes.hall();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "max|resolution=mid|30",
                "resolution=min|resolution=mid|5",
                "max|ssr=mid|30",
                "ssr=min|ssr=mid|5",
                "max|shadows=mid|30",
                "max|shading=min|5",
                "metals=mid|max|30",
                "max|fxaa=mid|30",
                "ssr=min|resolution=mid|30",
                "min|max|5"
            })
    void onAStillViewNoFrameMakesAQuarterOfTheWholeChange(String from, String to, int rate) {
        Viewport renderer = renderer(HALL, 160, 90);
        Image end = picture(renderer, HALL.camera(), to);
        Image before = picture(renderer, HALL.camera(), from);
        double whole = ImageError.between(end, before);

        Transition transition = Policy.adaptive(Effects.SPACE).newTransition(Effects.SPACE.parse(from));
        Decision decision = new Decision(Effects.SPACE.parse(to), Reason.LEAST_ERROR, 0, 0);
        for (int frame = 0; frame < 2 || renderer.live().isFading(); frame++) {
            renderer.render(FrameInput.of(HALL.camera()), transition.blendAt((double) frame / rate, decision));
            Image shown = renderer.output().readImage();
            Pictures.assertClose("step " + frame, shown, before, whole / 4);
            before = shown;
        }
        Pictures.assertClose("arrival", end, before, 0);
    }

    @Test
    void aMovingViewHasNoGhost() {
        Viewport renderer = renderer(HALL, 96, 54);
        Blend halfway = Blend.of(Effects.SPACE, effect -> 0.5);
        renderer.render(FrameInput.of(HALL.path().at(1)), halfway);
        Image plain = renderer.output().readImage();

        renderer.render(FrameInput.of(HALL.camera()), Effects.SPACE.best().asBlend());
        renderer.render(FrameInput.of(HALL.camera()), halfway);
        renderer.render(FrameInput.of(HALL.path().at(1)), halfway);
        Pictures.assertClose("moving", plain, renderer.output().readImage(), 0);
    }
}
