package wattframe.asset.texture;

import java.nio.ByteBuffer;
import java.util.function.IntPredicate;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.system.MemoryUtil;
import wattframe.image.Image;

/** Operations on whole pictures. */
final class Pixels {
    private Pixels() {}

    static Extent extent(Image image) {
        return new Extent(image.width(), image.height());
    }

    static Extent larger(Image first, Image second) {
        return new Extent(Math.max(first.width(), second.width()), Math.max(first.height(), second.height()));
    }

    /** Returns the share of pixels whose channel, from 0 to 255, passes the test. */
    static double share(Image image, int channel, IntPredicate test) {
        byte[] rgba = image.rgba();
        long passed = 0;
        for (int at = channel; at < rgba.length; at += 4) {
            passed += test.test(Byte.toUnsignedInt(rgba[at])) ? 1 : 0;
        }
        return 4.0 * passed / rgba.length;
    }

    static Image resized(Image image, Extent to) {
        if (extent(image).equals(to)) {
            return image;
        }
        byte[] rgba = new byte[4 * (int) to.pixels()];
        ByteBuffer source = MemoryUtil.memAlloc(image.rgba().length).put(0, image.rgba());
        ByteBuffer target = MemoryUtil.memAlloc(rgba.length);
        try {
            // The four channels are treated as unrelated, since a picture may hold colour or data.
            STBImageResize.stbir_resize_uint8_linear(
                    source,
                    image.width(),
                    image.height(),
                    0,
                    target,
                    to.width(),
                    to.height(),
                    0,
                    STBImageResize.STBIR_4CHANNEL);
            target.get(0, rgba);
            return new Image(to.width(), to.height(), rgba);
        } finally {
            MemoryUtil.memFree(source);
            MemoryUtil.memFree(target);
        }
    }
}
