package wattframe.asset;

import java.io.IOException;
import wattframe.io.Decimal;

/** The most that a model may hold. Each is far above what real scenes need, and refuses a bomb by name. */
public enum Limit {
    TRIANGLES(50_000_000, "triangles"),
    VERTICES(150_000_000, "vertices"),
    DRAWN_TRIANGLES(1_000_000_000, "triangles once instances are counted"),
    SPLATS(25_000_000, "splats or points"),
    OBJECTS(500_000, "objects"),
    OBJ_MATERIALS(100_000, "materials"),
    NESTING(1_000, "levels of nested nodes"),
    ZIP_ENTRIES(50_000, "entries"),
    ZIP_NESTING(3, "levels of nested zips");

    private static final long PANORAMA_PIXELS = 16_384L * 8_192;

    private final long most;
    private final String things;

    Limit(long most, String things) {
        this.most = most;
        this.things = things;
    }

    public static void checkPanorama(long width, long height) throws IOException {
        if ((double) width * height > PANORAMA_PIXELS) {
            throw new IOException("it is " + width + "x" + height + ", and the limit is 16384x8192");
        }
    }

    public void check(long count) throws IOException {
        if (count > most) {
            throw new IOException(Decimal.format("it has more than the limit of %,d %s", most, things));
        }
    }
}
