package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.testing.GlTest;
import wattframe.testing.Scenes;

class SparkleTest extends GlTest {
    private static final int REACH = 3;

    /** A speck is a pixel that is clearly brighter than the whole ring around it, and is not without reflections. */
    @Test
    void theValleysWaterShowsFewSpecks() {
        Scene valley = Scenes.shipped("valley");
        Viewport viewport = renderer(valley, 480, 270);
        Image traced = picture(viewport, valley.camera(), "max");
        Image plain = picture(viewport, valley.camera(), "ssr=min");

        int specks = 0;
        for (int y = REACH; y < traced.height() - REACH; y++) {
            for (int x = REACH; x < traced.width() - REACH; x++) {
                specks += isSpeck(traced, x, y) && !isSpeck(plain, x, y) ? 1 : 0;
            }
        }

        assertThat(specks).isLessThan(30);
        assertThat(ImageError.between(traced, plain)).isGreaterThan(0.02);
    }

    private static boolean isSpeck(Image image, int x, int y) {
        float own = image.channel(x, y, 1) - 0.08f;
        return IntStream.rangeClosed(-REACH, REACH)
                .allMatch(i -> Stream.of(
                                image.channel(x + i, y - REACH, 1),
                                image.channel(x + i, y + REACH, 1),
                                image.channel(x - REACH, y + i, 1),
                                image.channel(x + REACH, y + i, 1))
                        .allMatch(other -> other < own));
    }
}
