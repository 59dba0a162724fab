package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class MetalsTest extends GlTest {
    @Test
    void moreSamplesConvergeOnTheIntegral() {
        Lighting lighting = new Lighting(null, Environment.of(panorama()), List.of(), 1, ToneMap.LINEAR);
        Viewport renderer = renderer(Scene.empty(), 33, 33);
        double[] misses = new double[3];
        for (float roughness : new float[] {0.25f, 0.5f, 0.8f}) {
            Material metal =
                    Material.named("metal").metallic(1).roughness(roughness).build();
            renderer.load(Scenes.of(lighting, Scenes.square(metal, 2, 0, 0)));
            for (Vector3d eye : List.of(new Vector3d(0, 0, 5), new Vector3d(3, 1, 4), new Vector3d(-2, -4, 2))) {
                double expected = integral(eye.normalize(new Vector3d()), roughness * roughness);
                for (int level = 0; level < 3; level++) {
                    Image image = picture(
                            renderer,
                            new Camera(eye, new Vector3d(), 5),
                            Effects.SPACE
                                    .best()
                                    .with(Effects.METALS.index(), level)
                                    .toString());
                    double miss = Math.abs(Pictures.radianceAt(image, 0.5, 0.5) / expected - 1);
                    assertThat(miss).isLessThan(level == 0 ? 0.04 : 1);
                    misses[level] += miss;
                }
            }
        }
        assertThat(misses).isSorted();
    }

    private static double sky(Vector3dc direction) {
        return 0.45 + 0.25 * Math.sin(3 * direction.x()) + 0.15 * direction.y();
    }

    private static HdrImage panorama() {
        float[] rgb = new float[3 * 256 * 128];
        for (int i = 0; i < rgb.length; i++) {
            double polar = Math.PI * (Math.floor(i / (3.0 * 256)) + 0.5) / 128;
            double azimuth = 2 * Math.PI * ((i / 3 % 256 + 0.5) / 256 - 0.5);
            rgb[i] = (float) sky(new Vector3d(
                    Math.sin(polar) * Math.cos(azimuth), Math.cos(polar), Math.sin(polar) * Math.sin(azimuth)));
        }
        return new HdrImage(256, 128, rgb);
    }

    // Plain quadrature over the hemisphere about +Z. A white metal reflects everything, so the lobe is normalised.
    private static double integral(Vector3dc view, double a) {
        int steps = 400;
        double radiance = 0;
        double weights = 0;
        for (int i = 0; i < steps; i++) {
            double polar = Math.PI / 2 * (i + 0.5) / steps;
            for (int j = 0; j < steps; j++) {
                double azimuth = 2 * Math.PI * j / steps;
                Vector3d light = new Vector3d(
                        Math.sin(polar) * Math.cos(azimuth), Math.sin(polar) * Math.sin(azimuth), Math.cos(polar));
                double halfCos = light.add(view, new Vector3d()).normalize().z;
                double distribution = 1 / Math.pow(halfCos * halfCos * (a * a - 1) + 1, 2);
                double weight = distribution / (1 + lambda(view.z(), a) + lambda(light.z, a)) * Math.sin(polar);
                radiance += weight * sky(light);
                weights += weight;
            }
        }
        return radiance / weights;
    }

    private static double lambda(double cos, double a) {
        return (Math.sqrt(1 + a * a * (1 / (cos * cos) - 1)) - 1) / 2;
    }
}
