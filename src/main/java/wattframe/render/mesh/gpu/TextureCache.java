package wattframe.render.mesh.gpu;

import java.util.HashMap;
import java.util.Map;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Image;
import wattframe.scene.Material;
import wattframe.scene.TextureMap;

/** Uploads each image once for each way in which it is read. */
final class TextureCache implements AutoCloseable {
    private final Gl gl;
    private final Owner owner = new Owner();
    private final Map<Key, Texture> textures = new HashMap<>();

    private record Key(Image image, Format format, Sampling sampling) {}

    TextureCache(Gl gl) {
        this.gl = gl;
    }

    Texture get(TextureMap map, Material.Slot slot, String materialName) {
        Sampling.Filter smooth =
                slot == Material.Slot.BASE_COLOUR ? Sampling.Filter.TRILINEAR : Sampling.Filter.NEAREST_MIPMAP;
        Sampling.Filter filter = map.nearest() ? Sampling.Filter.BLOCKY : smooth;
        Sampling sampling = new Sampling(filter, wrap(map.wrapU()), wrap(map.wrapV()));
        Format format = slot.isSrgb() ? Format.SRGB8_ALPHA8 : Format.RGBA8;
        return textures.computeIfAbsent(
                new Key(map.image(), format, sampling),
                key -> owner.own(Texture.of(gl, materialName + " " + slot, map.image(), format, sampling)));
    }

    private static Sampling.Wrap wrap(TextureMap.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Sampling.Wrap.REPEAT;
            case CLAMP -> Sampling.Wrap.CLAMP;
            case MIRROR -> Sampling.Wrap.MIRROR;
        };
    }

    @Override
    public void close() {
        owner.close();
    }
}
