package wattframe.generator;

import java.util.List;
import java.util.function.Supplier;
import wattframe.generator.footbridge.Footbridge;
import wattframe.generator.hall.Hall;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.SceneDescription;
import wattframe.generator.subway.Subway;
import wattframe.generator.valley.Valley;

/** How one shipped scene of meshes is made. Nothing is modelled or painted until it is asked for. */
record SceneDefinition(String name, Supplier<Assembly> model, Supplier<SceneDescription> description) {
    static final List<SceneDefinition> ALL = List.of(
            new SceneDefinition("hall", Hall::model, Hall::description),
            new SceneDefinition("subway", Subway::model, Subway::description),
            new SceneDefinition("valley", Valley::model, Valley::description));

    static List<String> names() {
        return ALL.stream().map(SceneDefinition::name).toList();
    }

    static SceneDefinition named(String name) {
        return ALL.stream()
                .filter(recipe -> recipe.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "no scene is called " + name + "; choose from " + names() + " or " + Footbridge.NAME));
    }
}
