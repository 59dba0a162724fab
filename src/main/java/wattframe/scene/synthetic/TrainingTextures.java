package wattframe.scene.synthetic;

import java.util.List;
import wattframe.image.Image;
import wattframe.scene.Noise;

/** A fixed pool of generated images. Some are large, because a texture that overflows the cache costs more. */
final class TrainingTextures {
    private static final Noise NOISE = new Noise(3);

    final List<Image> colours = List.of(
            paint(1024, (u, v, channel) -> 0.35 + 0.65 * NOISE.at(96 * u, 24 * v, 24)),
            paint(256, (u, v, channel) -> 0.55 + 0.45 * NOISE.fractal(4 * u + channel, 4 * v, 4, 3)),
            paint(256, (u, v, channel) -> (8 * u % 1 < 0.06 || 8 * v % 1 < 0.06) ? 0.3 : 0.95),
            paint(64, (u, v, channel) -> (u < 0.5) == (v < 0.5) ? 1 : 0.45));
    final Image normals =
            paint(512, (u, v, channel) -> channel == 2 ? 1 : 0.35 + 0.3 * NOISE.at(32 * u + 9 * channel, 32 * v, 32));
    /** These hold occlusion, roughness and metallic, with patches of metal. */
    final Image packed = paint(512, (u, v, channel) -> {
        double noise = NOISE.at(8 * u + 3 * channel, 8 * v, 8);
        return channel == 2 ? Noise.smoothstep(0.35, 0.45, noise) : 0.4 + 0.6 * noise;
    });

    final Image sparks = paint(256, (u, v, channel) -> Noise.smoothstep(0.85, 0.9, NOISE.at(16 * u, 16 * v, 16)));
    /** These are alpha-tested maps that keep about a quarter and about a half of their texels. */
    final List<Image> leaves = List.of(leaves(0.66), leaves(0.5));

    private interface Painter {
        double value(double u, double v, int channel);
    }

    private static Image leaves(double threshold) {
        Image image = paint(256, (u, v, channel) -> 0.5 + 0.5 * NOISE.at(8 * u, 8 * v, 8));
        for (int y = 0; y < 256; y++) {
            for (int x = 0; x < 256; x++) {
                image.rgba()[4 * (256 * y + x) + 3] = (byte) (NOISE.at(x / 16.0, y / 32.0, 16) > threshold ? 255 : 0);
            }
        }
        return image;
    }

    private static Image paint(int edge, Painter painter) {
        byte[] rgba = new byte[4 * edge * edge];
        for (int y = 0; y < edge; y++) {
            for (int i = 0; i < 4 * edge; i++) {
                int x = i / 4;
                double value = i % 4 == 3 ? 1 : painter.value((double) x / edge, (double) y / edge, i % 4);
                rgba[4 * edge * y + i] = (byte) Math.round(255 * value);
            }
        }
        return new Image(edge, edge, rgba);
    }
}
