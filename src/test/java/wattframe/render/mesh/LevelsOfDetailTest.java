package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.FrameStats;
import wattframe.image.HdrImage;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.DetailTree;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.Sun;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class LevelsOfDetailTest extends GlTest {
    private static final Mesh BALL = Shapes.sphere(0.9f, 192);

    @Test
    void geometryGetsCheaperWithResolutionAndEachLevelsCountIsForeseen() {
        Viewport viewport = renderer(sunlit(BALL), 128, 128);
        List<FrameStats> levels = Stream.of("max", "resolution=mid", "resolution=min")
                .map(setting -> viewport.renderAndWait(
                        FrameInput.of(Scenes.FACING),
                        Effects.SPACE.parse(setting).asBlend()))
                .toList();

        assertThat(vertices(levels.get(0))).isLessThan(BALL.indices().length / 4.0);
        assertThat(vertices(levels.get(2))).isLessThan(vertices(levels.get(0)) / 1.5);
        for (int level = 0; level < 3; level++) {
            assertThat(levels.get(0)
                            .counters()[Effects.RESOLUTION.vertices.get(level).index()])
                    .isCloseTo(vertices(levels.get(level)), withinPercentage(40));
        }
    }

    @ParameterizedTest
    @CsvSource({"max, 0.01", "resolution=mid, 0.03"})
    void aCoarseMeshLooksLikeTheFineOneAndDoesNotShadeItself(String setting, double allowed) {
        Viewport fine = renderer(MeshBackend.without(Optimisation.LEVELS_OF_DETAIL), sunlit(BALL), 128, 128);
        Pictures.assertClose(
                "coarse",
                picture(fine, Scenes.FACING, setting),
                picture(renderer(sunlit(BALL), 128, 128), Scenes.FACING, setting),
                allowed);
    }

    @Test
    void needlesThinnerThanAPixelStillCoverTheirShareOfThePicture() {
        MeshBuilder bush = new MeshBuilder();
        Random random = new Random(1);
        Mesh needle = Shapes.sphere(1, 6);
        for (int i = 0; i < 1500; i++) {
            bush.add(
                    needle,
                    new Matrix4f()
                            .translation(random.nextFloat(-0.8f, 0.8f), random.nextFloat(-0.8f, 0.8f), 0)
                            .rotateZ(random.nextFloat(7))
                            .scale(0.003f, 0.08f, 0.003f));
        }
        Material glow = Material.named("glow").unlit(true).build();
        Scene scene = Scenes.of(Scenes.furnace(0), new Instance(bush.build(), glow, new Matrix4f()));
        double[] covered = Stream.of(new MeshBackend(), MeshBackend.without(Optimisation.LEVELS_OF_DETAIL))
                .map(backend -> picture(renderer(backend, scene, 64, 64), Scenes.FACING, "resolution=mid,fxaa=min"))
                .mapToDouble(Pictures::meanDisplayedLuminance)
                .toArray();
        assertThat(covered[0]).isPositive().isCloseTo(covered[1], withinPercentage(8));
    }

    @Test
    void everyCutThroughTheTreeOfAClosedMeshIsClosed() {
        Mesh torus = Shapes.torus(1, 0.3f, 160);
        DetailTree tree = DetailTree.of(torus, false);
        Random random = new Random(1);
        Set<Integer> sizes = new HashSet<>();
        for (int trial = 0; trial < 12; trial++) {
            List<DetailTree.Part> cut = new ArrayList<>();
            cutAtRandom(tree.root(), random, cut);
            // The area vectors of a closed surface add up to nothing, and a crack would leave its own.
            Vector3d sum = new Vector3d();
            for (DetailTree.Part part : cut) {
                int start = tree.clusters().get(part.firstCluster()).start();
                for (int i = start; i < start + part.vertices(); i += 3) {
                    Vector3d a = new Vector3d(torus.position(tree.indices()[i], new Vector3f()));
                    Vector3d b = new Vector3d(torus.position(tree.indices()[i + 1], new Vector3f()));
                    Vector3d c = new Vector3d(torus.position(tree.indices()[i + 2], new Vector3f()));
                    sum.add(b.sub(a).cross(c.sub(a)));
                }
            }
            assertThat(sum.length()).isLessThan(1e-5);
            sizes.add(cut.size());
        }
        assertThat(sizes).hasSizeGreaterThan(2);
    }

    private static void cutAtRandom(DetailTree.Part part, Random random, List<DetailTree.Part> cut) {
        if (part.serves(random.nextInt(4) == 0 ? 1 : 0)) {
            cut.add(part);
        } else {
            part.children().forEach(child -> cutAtRandom(child, random, cut));
        }
    }

    private static double vertices(FrameStats stats) {
        return stats.effects().get(Effects.SHADING.index()).drawn().vertices();
    }

    private static Scene sunlit(Mesh mesh) {
        Lighting lighting = new Lighting(
                new Sun(new Vector3f(0.3f, 0.3f, 1), new Vector3f(2)),
                Environment.of(HdrImage.uniform(0.2f)),
                List.of(),
                1,
                ToneMap.LINEAR);
        return Scenes.of(lighting, new Instance(mesh, Scenes.WHITE, new Matrix4f()));
    }
}
