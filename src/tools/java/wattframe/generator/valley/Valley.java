package wattframe.generator.valley;

import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.List;
import java.util.Map;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.SceneDescription;
import wattframe.generator.kit.SceneDescription.Lamp;
import wattframe.generator.kit.SceneDescription.Sunlight;
import wattframe.generator.kit.SceneDescription.Surroundings;

/** Puts the valley together and lights it. */
public final class Valley {
    private Valley() {}

    public static Assembly model() {
        Planting planting = new Planting();
        return new Assembly()
                .add(Terrain.ground(), Palette.TURF)
                .add(Terrain.water(), Palette.WATER)
                .add(Mountains.mesh(), Palette.MOUNTAIN)
                .add(Bridge.build())
                .add(planting.woods())
                .add(planting.rocks())
                .add(planting.meadow())
                .add(planting.forest());
    }

    public static SceneDescription description() {
        List<Lamp> lanterns = Bridge.lanterns().stream()
                .map(place -> Lamp.omni(xyz(place.x, place.y, place.z), xyz(1, 0.62, 0.28), 4, 4.5))
                .toList();
        return new SceneDescription(
                SceneDescription.FORMAT,
                "valley.glb",
                1,
                "neutral",
                new Sunlight(xyz(-0.85, 0.33, 0.36), xyz(1, 0.7, 0.42), 6, 70),
                new Surroundings(1, true, xyz(0, 1.5, -7)),
                lanterns,
                Tour.START,
                Map.of("tour", Tour.flight()));
    }
}
