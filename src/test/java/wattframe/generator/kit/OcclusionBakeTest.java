package wattframe.generator.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import java.util.List;
import org.junit.jupiter.api.Test;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

class OcclusionBakeTest {
    private static final Material PLAIN = Material.named("plain").build();
    private static final Material BAKED = Material.named("baked")
            .map(Material.Slot.OCCLUSION, OcclusionBake.RAMP)
            .build();
    private static final Mesh TILE = Shapes.quad(0.5f, 0.5f);

    @Test
    void aTileAtTheFootOfAWallLosesHalfItsLight() {
        Assembly corner = new Assembly()
                .add(Shapes.quad(0.02f, 20), BAKED, at(0.01, 0, 0))
                .add(Shapes.quad(40, 40), PLAIN, at(0, 0, 0).rotateY(degrees(90)));
        assertThat(openness(OcclusionBake.of(corner.instances()).get(0))).isCloseTo(0.5f, within(0.08f));
    }

    @Test
    void theBuriedPartOfASurfaceDoesNotDarkenTheRest() {
        Assembly buried = new Assembly().add(TILE, BAKED).add(Shapes.box(0.25f, 1, 0.012f), PLAIN, at(-0.125, 0, 0));
        assertThat(openness(OcclusionBake.of(buried.instances()).get(0))).isGreaterThan(0.95f);
    }

    @Test
    void aSharedMeshStaysSharedAndTakesTheMeanOfItsPlaces() {
        Assembly tiles = new Assembly()
                .add(TILE, BAKED)
                .add(TILE, BAKED, at(50, 0, 0))
                .add(Shapes.box(10, 10, 1), PLAIN, at(50, 0, 0.52));
        List<Instance> baked = OcclusionBake.of(tiles.instances());
        assertThat(baked.get(1).mesh()).isSameAs(baked.get(0).mesh());
        assertThat(openness(baked.get(0))).isCloseTo(0.5f, within(0.08f));
    }

    private static float openness(Instance instance) {
        return instance.mesh().uv1()[0];
    }
}
