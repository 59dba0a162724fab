package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.assertRefused;
import static wattframe.asset.Fixtures.load;

import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.scene.Environment;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

class SceneFileTest {
    private static final String EVERYTHING = """
            {'format':1,'model':'quad.gltf','scale':2,'up':'z','exposure':1.5,'tone_map':'aces',
             'sun':{'toward':[0,0,5],'color':[1,0.5,0],'intensity':4,'shadow_distance':40},
             'environment':{'file':'sky.hdr','intensity':0.5,'visible':false,'probe':[1,2,3]},
             'lights':[{'type':'spot','position':[0,1,0],'direction':[0,0,-1],'colour':[0,1,0],
                        'intensity':5,'range':8,'inner_angle':0,'outer_angle':60}],
             'camera':{'eye':[0,-3,1],'target':[0,0,1],'fov':50},
             'paths':{'tour':{'keys':[{'time':0,'eye':[1,0,0],'target':[0,0,0]},
                                      {'time':9,'eye':[0,0,4],'target':[1,0,0],'fov':30}]},
                      'other':'other.json'}}""";

    @TempDir
    Path folder;

    @BeforeEach
    void writeWhatSceneFilesName() {
        new QuadGltf().writeIn(folder);
        Fixtures.panorama(folder.resolve("sky.hdr"));
        Fixtures.text(folder.resolve("other.json"), "{'format':1,'keys':[{'time':0,'eye':[7,0,0],'target':[0,0,0]}]}");
    }

    @Test
    void lightingGoesFromModelToWorld() {
        Lighting lighting = load(sceneFile(EVERYTHING)).scene().lighting();

        assertThat(lighting.exposure()).isEqualTo(1.5f);
        assertThat(lighting.toneMap()).isEqualTo(ToneMap.ACES);
        assertNear(lighting.sun().towardSun(), 0, 1, 0);
        assertNear(lighting.sun().irradiance(), 4, 2, 0);
        assertThat(lighting.sun().shadowDistance()).isEqualTo(80);
        Environment environment = lighting.environment();
        assertThat(environment).isEqualTo(new Environment(environment.radiance(), 0.5f, false, new Vector3f(2, 6, -4)));
        assertThat(environment.radiance().height()).isEqualTo(2);
        Light spot = lighting.lights().get(0);
        assertNear(spot.position(), 0, 0, -2);
        assertNear(spot.direction(), 0, -1, 0);
        assertNear(spot.intensity(), 0, 20, 0);
        assertNear(new Vector3f(spot.range(), spot.cosInner(), spot.cosOuter()), 16, 1, 0.5);
    }

    @Test
    void geometryCameraAndPathsGoFromModelToWorld() {
        LoadedScene loaded = load(sceneFile(EVERYTHING));

        assertNear(loaded.scene().bounds().centre(), 1, 0, -1);
        assertNear(loaded.scene().camera().eye(), 0, 2, 6);
        assertThat(loaded.scene().camera().verticalFovDegrees()).isEqualTo(50);
        assertNear(loaded.scene().path().at(9).eye(), 0, 8, 0);
        assertThat(loaded.scene().path().at(9).verticalFovDegrees()).isEqualTo(30);
        assertThat(loaded.paths().keySet()).containsExactly("tour", "other");
        assertNear(loaded.paths().get("other").at(0).eye(), 14, 0, 0);
    }

    @Test
    void optionsOverrideTheFile() {
        Scene scene = load(sceneFile(EVERYTHING), new SceneOptions(null, 10.0, UpAxis.Y, ToneMap.LINEAR))
                .scene();

        assertNear(scene.bounds().max(), 10, 10, 0);
        assertThat(scene.lighting().toneMap()).isEqualTo(ToneMap.LINEAR);
    }

    @Test
    void theSunCanBeTurnedOff() {
        assertThat(load(sceneFile("{'model':'quad.gltf'}")).scene().lighting().sun())
                .isNotNull();
        assertThat(load(sceneFile("{'model':'quad.gltf','sun':false}"))
                        .scene()
                        .lighting()
                        .sun())
                .isNull();
    }

    @Test
    void withNoCameraTheFirstPathGivesTheStart() {
        assertNear(
                load(sceneFile("{'model':'quad.gltf','paths':{'a':'other.json'}}"))
                        .scene()
                        .camera()
                        .eye(),
                7,
                0,
                0);
    }

    @Test
    void aByteOrderMarkCrlfAndExponentsAreRead() {
        Path file = sceneFile("\uFEFF{\r\n'format':1.0,\r\n'model':'quad.gltf',\r\n'scale':0.3E+1\r\n}\r\n");

        assertNear(load(file).scene().bounds().max(), 3, 3, 0);
    }

    @Test
    void aShippedSceneIsFoundByNameAndOfferedAfterATypo() {
        Fixtures.text(folder.resolve("attic/attic.json"), "{'model':'../quad.gltf'}");
        SceneLoader loader = new SceneLoader(folder, Progress.SILENT);

        assertThat(loader.load("attic", SceneOptions.NONE).scene().name()).isEqualTo("attic");
        assertThatThrownBy(() -> loader.load("atic", SceneOptions.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessage("cannot read atic: no such file (the shipped scenes are: attic)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'exposur':1                          | "exposur" is not a known key
            'scale':'big'                        | "scale" must be a number, not "big"
            'scale':0                            | "scale" must be above 0, not 0
            'scale':1e999                        | "scale" is too large
            'scale':null                         | "scale" must be a number, not null
            'up':'x'                             | "up" must be one of y, z, -y
            'format':2,'fog':1                   | "format" is newer
            'model':'quad.gltf'                  | "model" is given twice
            'sun':true                           | "sun" must be an object or false
            'sun':{'toward':[0,0,0]}             | "sun.toward" must not be all zeros
            'sun':{'colour':[1,-1,1]}            | "sun.colour[1]" must be 0 or more
            'environment':{'file':'no.hdr'}      | "environment.file" names
            'lights':[{'position':[1,2]}]        | "lights[0].position" must be a list of 3 numbers
            'lights':[{'type':'point'}]          | "lights[0].position" is missing
            'camera':{'eye':[1,1,1],'target':[1,1,1]} | "camera.target" must differ
            'camera':{'eye':[1,1,1],'target':[0,0,0],'fov':180} | "camera.fov" must be above 0 and below 180
            'paths':{'a':{'keys':[]}}            | "paths.a.keys" needs at least one key
            'scale':1 'up':'y'                   | not valid JSON
            'lights':[                           | not valid JSON
            """)
    void aMistakeIsNamedWithItsFileLineAndKey(String member, String message) {
        Path file = sceneFile("{\n'model':'quad.gltf',\n" + member + "}");

        assertRefused(file, file + ":3: " + message);
    }

    @Test
    void aSceneFileMustBeAnObjectThatNamesAModel() {
        assertRefused(sceneFile("{}"), ":1: \"model\" is missing");
        assertRefused(sceneFile("[]"), ":1: the file must be an object");
        assertRefused(sceneFile(""), "the file is empty");
        assertRefused(sceneFile("{'model':"), "the file ends too early");
    }

    @Test
    void aMistakeInAPathFileNamesThatFile() {
        Path path = Fixtures.text(folder.resolve("other.json"), """
                {'keys':[{'time':1,'eye':[1,0,0],'target':[0,0,0]},
                         {'time':1,'eye':[2,0,0],'target':[0,0,0]}]}""");

        assertRefused(sceneFile(EVERYTHING), path + ":2: \"keys[1].time\" must be later than the key before");
    }

    private Path sceneFile(String json) {
        return Fixtures.text(folder.resolve("scene.json"), json);
    }
}
