package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.scene.Bounds;
import wattframe.scene.Scene;
import wattframe.testing.Scenes;

class AnimationTest {
    /** This is the number of the first accessor that a test adds. */
    private static final int TIMES = 6;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"STEP, 0.5, 0", "STEP, 1.9, 0", "LINEAR, 0.5, 2", "LINEAR, 2.5, 2", "LINEAR, 1, 4"})
    void keysAreHeldOrBlendedAndThenRepeat(String interpolation, double time, double x) {
        Scene scene = sceneOf(timed().floats("VEC3", 2, 0, 0, 0, 8, 0, 0)
                .with("animations", clips(clip("", 0, "translation", interpolation))));

        assertNear(boundsAt(scene, time).min(), x, 0, 0);
    }

    @Test
    void aCubicKeysTangentsAreForASecond() {
        // Leaving at 4 a second and arriving at rest, it is at 4 + 2 * 4 / 8 halfway.
        Scene scene = sceneOf(timed().floats("VEC3", 6, 9, 9, 9, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 9, 9, 9)
                .with("animations", clips(clip("", 0, "translation", "CUBICSPLINE"))));

        assertNear(boundsAt(scene, 1).min(), 5, 0, 0);
    }

    @Test
    void aRotationTakesTheShortWayAtAnEvenPaceAndKeepsTheNodesOwnPlace() {
        float half = (float) Math.sqrt(0.5);
        // The second key is a quarter turn about Z, written with the opposite sign.
        Scene scene = sceneOf(timed().floats("VEC4", 2, 0, 0, 0, 1, 0, 0, -half, -half)
                .nodes("{'mesh':0,'translation':[10,0,0],'scale':[2,2,2]}")
                .with("animations", clips(clip("", 0, "rotation", "LINEAR"))));

        assertThat(boundsAt(scene, 2.0 / 3).max().x()).isCloseTo(10 + 2 * (float) Math.cos(Math.PI / 6), within(1e-4f));
    }

    @Test
    void childrenFollowTheirParentAndTheScenesScale() {
        Path model = timed().floats("VEC3", 2, 0, 0, 0, 8, 0, 0)
                .nodes("{'children':[1]}")
                .plus("nodes", "{'mesh':0,'translation':[0,1,0]}")
                .with("animations", clips(clip("", 0, "translation", "LINEAR")))
                .writeIn(folder);

        assertNear(
                boundsAt(
                                Fixtures.load(model, new SceneOptions(null, 0.5, null, null))
                                        .scene(),
                                1)
                        .min(),
                2,
                0.5,
                0);
    }

    @Test
    void aMorphTargetWithNoWeightAtRestIsPlayed() {
        Scene scene = sceneOf(timed().floats("SCALAR", 2, 0, 1)
                .floats("VEC3", 4, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0)
                .with(
                        "meshes",
                        "[{'primitives':[{'attributes':{'POSITION':0},'indices':5,'targets':[{'POSITION':8}]}]}]")
                .with("animations", clips(clip("", 0, "weights", "LINEAR"))));

        assertNear(boundsAt(scene, 0).max(), 1, 1, 0);
        assertNear(boundsAt(scene, 1).max(), 1, 4, 0);
    }

    @Test
    void aThingThatGrowsFromNothingIsKeptAndFramed() {
        Scene scene = sceneOf(timed().floats("VEC3", 2, 0, 0, 0, 2, 2, 2)
                .nodes("{'mesh':0,'scale':[0,0,0]}")
                .with("animations", clips(clip("", 0, "scale", "LINEAR"))));

        assertNear(boundsAt(scene, 1).max(), 1, 1, 0);
        assertThat(scene.camera().eye().z()).isBetween(2.0, 4.0);
    }

    @Test
    void anFbxPlaysItsSkinAndItsBlendShape() {
        LoadedScene loaded = Fixtures.load(Fixtures.sample("moving.fbx"));

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.animations()).containsExactly("Slide");
        assertNear(boundsAt(loaded.scene(), 0).max(), 1, 1, 0);
        assertNear(boundsAt(loaded.scene(), 1).max(), 3, 2.5, 0);
    }

    @Test
    void keysThatNeverChangeLeaveAThingStillWhereTheyPutIt() {
        Scene scene = sceneOf(timed().floats("VEC3", 2, 3, 0, 0, 3, 0, 0)
                .with("animations", clips(clip("", 0, "translation", "LINEAR"))));

        assertThat(scene.moves()).isFalse();
        assertNear(scene.bounds().min(), 3, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`` | true | true",
                ",'animation':'Run' | true | false",
                ",'animation':2 | false | true",
                ",'animation':false | false | false"
            })
    void aSceneFilePicksAClipOrElseAllThatAgreePlay(String key, boolean firstMoves, boolean secondMoves) {
        Scene scene = Fixtures.load(withThreeClips(key)).scene();

        assertThat(scene.instances())
                .extracting(instance -> instance.motion() != null)
                .containsExactly(firstMoves, secondMoves);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'Run'", "' run'", "1"})
    void ofTwoClipsThatDriveOneNodeTheFirstPlaysUnlessAnotherIsChosen(String choice) {
        assertNear(boundsAt(Fixtures.load(withThreeClips("")).scene(), 1).min(), 4, 0, 0);
        assertNear(
                boundsAt(Fixtures.load(withThreeClips(",'animation':" + choice)).scene(), 1)
                        .min(),
                0,
                0,
                0);
    }

    @Test
    void anUnknownClipIsRefusedWithTheChoices() {
        Fixtures.assertRefused(withThreeClips(",'animation':'swim'"), "scene.json:1", "\"animation\"", "1 or \"Run\"");
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 8", "0, 2, NaN"})
    void aDamagedClipIsLeftOutWithAWarning(float first, float second, float x) {
        LoadedScene loaded = Fixtures.load(new QuadGltf()
                .floats("SCALAR", 2, first, second)
                .floats("VEC3", 2, 0, 0, 0, x, 0, 0)
                .with("animations", clips(clip("Walk", 0, "translation", "LINEAR")))
                .writeIn(folder));

        assertThat(loaded.scene().moves()).isFalse();
        assertThat(loaded.warnings()).containsExactly(Warning.damagedAnimation("Walk"));
    }

    @Test
    void aLampThatShouldMoveIsWarnedOf() {
        LoadedScene loaded = Fixtures.load(timed().floats("VEC3", 2, 0, 0, 1, 8, 0, 1)
                .with("extensions", "{'KHR_lights_punctual':{'lights':[{'type':'point'}]}}")
                .nodes("{'translation':[0,0,1],'extensions':{'KHR_lights_punctual':{'light':0}}}", "{'mesh':0}")
                .with("animations", clips(clip("", 0, "translation", "LINEAR")))
                .writeIn(folder));

        assertThat(loaded.warnings()).containsExactly(Warning.unmovedLightsAndCameras());
    }

    private Path withThreeClips(String key) {
        timed().floats("VEC3", 2, 0, 0, 0, 8, 0, 0)
                .nodes("{'mesh':0}", "{'mesh':0}")
                .with(
                        "animations",
                        clips(
                                clip("Walk", 0, "translation", "LINEAR"),
                                clip("Run", 0, "translation", "STEP"),
                                clip("Wave", 1, "translation", "LINEAR")))
                .writeIn(folder);
        return Fixtures.text(folder.resolve("scene.json"), "{'model':'quad.gltf'" + key + "}");
    }

    private static QuadGltf timed() {
        return new QuadGltf().floats("SCALAR", 2, 0, 2);
    }

    private static String clip(String name, int node, String path, String interpolation) {
        return "{'name':'%s','samplers':[{'input':%d,'output':%d,'interpolation':'%s'}],"
                        .formatted(name, TIMES, TIMES + 1, interpolation)
                + "'channels':[{'sampler':0,'target':{'node':%d,'path':'%s'}}]}".formatted(node, path);
    }

    private static String clips(String... clips) {
        return List.of(clips).toString();
    }

    private Scene sceneOf(QuadGltf file) {
        return Fixtures.load(file.writeIn(folder)).scene();
    }

    private static Bounds boundsAt(Scene scene, double time) {
        return Scenes.frozenAt(scene, time).instances().get(0).bounds();
    }
}
