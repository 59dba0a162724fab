package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.joml.Matrix4dc;

/** A primitive of points or splats, on one node. */
public final class PointPrimitive {
    public static final String SPLATTING = "KHR_gaussian_splatting";

    private final GltfFile file;
    private final JsonNode json;
    private final Matrix4dc toModel;

    PointPrimitive(GltfFile file, JsonNode json, Matrix4dc toModel) {
        this.file = file;
        this.json = json;
        this.toModel = toModel;
    }

    public Matrix4dc toModel() {
        return toModel;
    }

    /** Returns the extension's object, which is a missing node for plain points. */
    public JsonNode splatting() {
        return json.path("extensions").path(SPLATTING);
    }

    public boolean has(String attribute) {
        return json.path("attributes").has(attribute);
    }

    /** Returns how many points are drawn, which is no more than the file has bytes for. */
    public long count() throws IOException {
        return stored(json.has("indices") ? Accessor.at(file, json.path("indices")) : accessor("POSITION"));
    }

    public int width(String attribute) throws IOException {
        return accessor(attribute).width();
    }

    /** Returns {@code width} values for each point that is drawn. */
    public double[] values(String attribute, int width) throws IOException {
        Accessor accessor = accessor(attribute);
        if (accessor.width() != width || accessor.count() != stored(accessor("POSITION"))) {
            throw new IOException("its attribute " + attribute + " has the wrong type or count");
        }
        double[] values = accessor.values();
        if (!json.has("indices")) {
            return values;
        }
        double[] indices = Accessor.at(file, json.path("indices")).values();
        double[] chosen = new double[width * (int) count()];
        for (int i = 0; i < chosen.length / width; i++) {
            if (!(indices[i] >= 0 && indices[i] < accessor.count())) {
                throw new IOException("index " + (long) indices[i] + " is out of range for its points");
            }
            System.arraycopy(values, width * (int) indices[i], chosen, width * i, width);
        }
        return chosen;
    }

    private long stored(Accessor accessor) throws IOException {
        if (accessor.count() > file.bufferBytes()) {
            throw new IOException("it is cut short: it has no data for " + accessor.count() + " points");
        }
        return accessor.count();
    }

    private Accessor accessor(String attribute) throws IOException {
        if (!has(attribute)) {
            throw new IOException("a primitive lacks the attribute " + attribute);
        }
        return Accessor.at(file, json.path("attributes").path(attribute));
    }
}
