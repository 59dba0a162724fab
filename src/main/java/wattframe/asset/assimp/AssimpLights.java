package wattframe.asset.assimp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor3D;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import wattframe.asset.Lamp;
import wattframe.asset.Warning;
import wattframe.scene.Sun;

/** A model's own lights: its first directional one as the sun, and its point and spot lights as lamps. */
final class AssimpLights {
    // The shader divides by the width of a spot's soft edge.
    private static final double NARROWEST_EDGE_DEGREES = 0.5;

    private final List<Lamp> lamps = new ArrayList<>();
    private final boolean gltf;
    private @Nullable Sun sun;

    AssimpLights(AIScene scene, List<AssimpNode> nodes, boolean gltf, Set<Warning> warnings) {
        this.gltf = gltf;
        for (AILight light : AssimpArrays.list(scene.mLights(), AILight::create)) {
            for (AssimpNode node : holdersOf(light, nodes)) {
                add(light, node, warnings);
            }
        }
    }

    List<Lamp> lamps() {
        return List.copyOf(lamps);
    }

    @Nullable
    Sun sun() {
        return sun;
    }

    private void add(AILight light, AssimpNode node, Set<Warning> warnings) {
        AIColor3D colour = light.mColorDiffuse();
        Vector3f intensity = new Vector3f(colour.r(), colour.g(), colour.b());
        if (!intensity.isFinite() || intensity.get(intensity.maxComponent()) <= 0) {
            return;
        }
        switch (light.mType()) {
            case Assimp.aiLightSource_POINT, Assimp.aiLightSource_SPOT -> {
                if (gltf) {
                    boolean spot = light.mType() == Assimp.aiLightSource_SPOT;
                    lamps.add(lamp(light, node, intensity, spot ? cone(light, node) : null));
                } else {
                    // Taken at face value they light nothing, and would still displace the default sun.
                    warnings.add(Warning.unitlessLights());
                }
            }
            case Assimp.aiLightSource_DIRECTIONAL -> {
                if (sun == null) {
                    sun = new Sun(
                            new Vector3f(node.direction(light.mDirection()).negate()), intensity);
                } else {
                    warnings.add(Warning.ignoredLight(node.name(), "a scene has one directional light"));
                }
            }
            default -> warnings.add(Warning.ignoredLight(node.name(), "it is not a point, spot or directional light"));
        }
    }

    private static Lamp lamp(AILight light, AssimpNode node, Vector3fc intensity, Lamp.@Nullable Cone cone) {
        double range = AssimpMetadata.number(node.source().mMetadata(), "PBR_LightRange")
                .filter(stated -> stated > 0 && Double.isFinite(stated))
                .orElse(Lamp.UNSTATED_RANGE);
        return new Lamp(node.position(light.mPosition()), intensity, range, cone, true);
    }

    private static Lamp.Cone cone(AILight light, AssimpNode node) {
        double outer = Math.max(NARROWEST_EDGE_DEGREES, Math.toDegrees(light.mAngleOuterCone()));
        double inner = Math.min(outer - NARROWEST_EDGE_DEGREES, Math.toDegrees(light.mAngleInnerCone()));
        return new Lamp.Cone(node.direction(light.mDirection()), inner, outer);
    }

    // Several glTF nodes may share one light. Assimp names only the last, but each keeps the light's index.
    private static List<AssimpNode> holdersOf(AILight light, List<AssimpNode> nodes) {
        List<AssimpNode> indexed = nodes.stream()
                .filter(node -> lightIndex(node).isPresent() && !node.isCollapsed())
                .toList();
        return AssimpNode.holderOf(light.mName(), indexed)
                .map(named -> indexed.stream()
                        .filter(node -> lightIndex(node).equals(lightIndex(named)))
                        .toList())
                .orElseGet(
                        () -> AssimpNode.holderOf(light.mName(), nodes).stream().toList());
    }

    private static Optional<Double> lightIndex(AssimpNode node) {
        return AssimpMetadata.number(node.source().mMetadata(), "extensions", "KHR_lights_punctual", "light");
    }
}
