package wattframe.asset.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.load;
import static wattframe.asset.Fixtures.text;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wattframe.asset.Fixtures;
import wattframe.asset.QuadGltf;
import wattframe.asset.SceneOptions;
import wattframe.asset.UpAxis;
import wattframe.asset.Warning;
import wattframe.scene.Instance;
import wattframe.scene.shape.Shapes;

class UpAxisTest {
    private static final Matrix4f TO_Z_UP = new Matrix4f().rotationX((float) (Math.PI / 2));

    @TempDir
    Path folder;

    static Stream<Arguments> standingModels() {
        Blocks table = new Blocks().box(-0.8, 0.8, 0.7, 0.75, -0.5, 0.5);
        for (double x : new double[] {-0.7, 0.65}) {
            table.box(x, x + 0.05, 0, 0.7, -0.4, -0.35).box(x, x + 0.05, 0, 0.7, 0.35, 0.4);
        }
        return Stream.of(
                arguments("table", table),
                arguments(
                        "figure",
                        new Blocks().add(Shapes.sphere(1, 12), 0, 1, 0).add(Shapes.sphere(0.5f, 12), 0, 2.4f, 0)),
                arguments("bust away from the origin", bust().transformed(new Matrix4f().translation(5, 7, 9))),
                arguments("house", Buildings.house()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("standingModels")
    void zIsSuggestedOnlyOnceAModelLiesOnItsSide(String name, Blocks upright) {
        assertThat(suggestsZ("a.stl", upright)).isFalse();
        assertThat(suggestsZ("a.stl", upright.transformed(TO_Z_UP))).isTrue();
    }

    @Test
    void aCubeAReliefAndAnArmchairWithAFlatBackRaiseNoAlarm() {
        assertThat(suggestsZ("a.obj", new Blocks().box(0, 1, 0, 1, 0, 1))).isFalse();
        assertThat(suggestsZ("a.obj", new Blocks().box(-2, 2, -2, 2, 0, 0.1).box(-1, 1, -1, 1, 0.1, 0.3)))
                .isFalse();
        assertThat(suggestsZ("a.obj", new Blocks().box(0, 1, 0, 0.5, 0, 1).box(0, 1, 0.5, 1, 0, 0.2)))
                .isFalse();
    }

    @Test
    void aFormatThatHasAnUpAxisNeedsBothSigns() {
        Blocks lying = bust().transformed(TO_Z_UP);

        assertThat(suggestsZ("a.GLB", lying)).isTrue();
        assertThat(suggestsZ("a.GLB", lying.transformed(new Matrix4f().translation(0, 0, 3))))
                .isFalse();
    }

    @Test
    void theSuggestionIsAWarningUnlessTheUserHasChosenAnAxisOrWrittenASceneFile() {
        Path pyramid = text(
                folder.resolve("pyramid.obj"),
                "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        Warning hint = Warning.liesOnItsSide();

        assertThat(hint.line()).contains("[up-axis]", "--up z");
        assertThat(load(pyramid).warnings()).contains(hint);
        assertThat(load(pyramid, new SceneOptions(null, null, UpAxis.Y, null)).warnings())
                .doesNotContain(hint);
        assertThat(load(text(folder.resolve("a.json"), "{'model':'pyramid.obj'}"))
                        .warnings())
                .doesNotContain(hint);
    }

    @Test
    void negativeYTurnsAModelOverWithoutMirroringIt() {
        new QuadGltf().nodes("{'mesh':0,'translation':[0,0,2]}").writeIn(folder);

        Instance quad = Fixtures.firstOf(text(folder.resolve("a.json"), "{'model':'quad.gltf','up':'-y'}"));

        assertNear(quad.bounds().min(), 0, -1, -2);
        assertNear(quad.bounds().max(), 1, 0, -2);
        assertThat(quad.isMirrored()).isFalse();
    }

    private static Blocks bust() {
        return new Blocks().add(Shapes.cylinder(0.7f, 0.5f, 12), 0, 0.25f, 0).add(Shapes.sphere(1, 12), 0, 1.4f, 0);
    }

    private static boolean suggestsZ(String file, Blocks model) {
        Obstacles obstacles = model.obstacles();
        return UpAxisHint.suggestsZ(Path.of(file), obstacles.bounds(), obstacles.totals());
    }
}
