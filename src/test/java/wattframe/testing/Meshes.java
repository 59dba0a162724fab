package wattframe.testing;

import wattframe.cost.WorkPrices;
import wattframe.render.Backend;
import wattframe.render.mesh.MeshBackend;

/** The backend that ships. */
public final class Meshes {
    public static final Backend BACKEND = new MeshBackend();
    public static final WorkPrices PRICES = BACKEND.prices();

    private Meshes() {}
}
