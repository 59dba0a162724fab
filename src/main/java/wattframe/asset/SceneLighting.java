package wattframe.asset;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.asset.lighting.BounceStore;
import wattframe.asset.lighting.Emitters;
import wattframe.asset.lighting.LightExposure;
import wattframe.asset.view.FirstView;
import wattframe.asset.view.Vantage;
import wattframe.scene.Bounds;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Sky;
import wattframe.scene.Studio;
import wattframe.scene.Sun;
import wattframe.scene.trace.Directions;

/** Lights a scene from its scene file first, then its model, then the defaults. */
final class SceneLighting {
    private static final int SKY_WIDTH = 768;
    private static final double SUN_ELEVATION = Math.toRadians(48);

    // Off to one side, because light from straight behind the camera hides every shadow and flattens every shape.
    private static final double SUN_OFF_AXIS = Math.toRadians(-50);

    /** A studio's key light is white, and leaves most of the lighting to the softboxes. */
    private static final Vector3fc KEY_LIGHT = new Vector3f(1.2f);

    private final SceneFile file;
    private final Model model;
    private final Placement placement;
    private final List<Instance> instances;
    private final Bounds bounds;
    private final FirstView view;

    SceneLighting(SceneFile file, Model model, Placement placement, List<Instance> instances, FirstView view) {
        this.file = file;
        this.model = model;
        this.placement = placement;
        this.instances = instances;
        bounds = Instance.boundsOf(instances);
        this.view = view;
    }

    /** A building's probes are left unbaked. */
    Lighting choose(List<Warning> warnings) {
        SceneFile.EnvironmentEntry entry = file.environment();
        // A file that names a probe has been lit by hand.
        Vantage vantage = entry.probe() == null ? view.vantage() : Vantage.ON_OPEN_GROUND;
        boolean indoors = vantage == Vantage.INSIDE_BUILDING;
        boolean inStudio = vantage == Vantage.OUTSIDE_OBJECT && entry.file() == null;
        float gain = gainOfOwnLights(warnings);
        Sun sun = sun(vantage, gain);
        Vector3fc towardSun = sun == null ? overShoulder() : sun.towardSun();
        Environment.Background background =
                inStudio ? Environment.Background.BACKDROP : Environment.Background.PANORAMA;
        Environment environment = new Environment(
                entry.file() != null
                        ? PanoramaFile.read(entry.file())
                        : inStudio ? Studio.generate(towardSun) : Sky.generate(towardSun, SKY_WIDTH),
                entry.intensity(),
                entry.visible() ? background : Environment.Background.BLACK,
                entry.probe() != null ? placement.position(entry.probe()) : indoors ? view.spaceAhead() : null,
                indoors ? BounceStore.UNBAKED : null);
        List<Light> lights =
                placed(Stream.concat(model.lamps().stream().map(lamp -> lamp.scaled(gain)), file.lamps().stream()));
        return new Lighting(
                sun,
                environment,
                lights,
                Objects.requireNonNullElse(file.exposure(), 1f),
                file.toneMap(),
                file.exposureStops());
    }

    /** Emission has no unit, and the sky is ours, so both keep their brightness. */
    private float gainOfOwnLights(List<Warning> warnings) {
        Sun own = file.sunless() || file.sun() != null ? null : model.sun();
        if (file.exposure() != null || (own == null && model.lamps().isEmpty())) {
            return 1;
        }
        double everywhere = 10 * bounds.diagonal() / placement.scale();
        List<Light> lights = placed(model.lamps().stream().map(lamp -> lamp.orReaching(everywhere)));
        float gain =
                LightExposure.choose(instances, bounds, view.camera(), own == null ? null : placement.sun(own), lights);
        if (gain != 1) {
            warnings.add(Warning.exposedLights(Math.log(gain) / Math.log(2)));
        }
        return gain;
    }

    private List<Light> placed(Stream<Lamp> lamps) {
        return lamps.filter(lamp -> lamp.reach() > 0).map(placement::light).toList();
    }

    private @Nullable Sun sun(Vantage vantage, float gain) {
        if (file.sunless()) {
            return null;
        }
        boolean indoors = vantage == Vantage.INSIDE_BUILDING;
        Supplier<Vector3fc> usualDirection =
                () -> (indoors ? view.sunThroughOpenings() : Optional.<Vector3fc>empty()).orElseGet(this::overShoulder);
        if (file.sun() != null) {
            return sun(file.sun(), usualDirection);
        }
        if (model.sun() != null) {
            Sun own = placement.sun(model.sun());
            return new Sun(own.towardSun(), own.irradiance().mul(gain, new Vector3f()), own.shadowDistance());
        }
        // A panorama brings its own sun, and a second one would contradict it.
        if (model.hasLights()
                || file.environment().file() != null
                || (indoors && new Emitters(instances).light(bounds))) {
            return null;
        }
        return vantage == Vantage.OUTSIDE_OBJECT
                ? new Sun(overShoulder(), KEY_LIGHT)
                : sun(SceneFile.SunEntry.DEFAULT, usualDirection);
    }

    private Sun sun(SceneFile.SunEntry entry, Supplier<Vector3fc> usualDirection) {
        return new Sun(
                entry.toward() == null ? usualDirection.get() : placement.direction(entry.toward()),
                entry.colour().mul(entry.intensity(), new Vector3f()),
                (float) (entry.shadowDistance() * placement.scale()));
    }

    private Vector3fc overShoulder() {
        Vector3d forward = view.camera().forward();
        return Directions.at(Math.atan2(-forward.x, -forward.z) + SUN_OFF_AXIS, SUN_ELEVATION);
    }
}
