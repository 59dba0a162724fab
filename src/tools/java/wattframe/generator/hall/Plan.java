package wattframe.generator.hall;

/** The dimensions that the pieces share. The nave runs along Z, with the apse at -Z and an aisle on either side. */
final class Plan {
    /** The distance between columns, which is also an aisle's width and half the nave's. */
    static final float BAY = 4;

    static final int BAYS = 6;
    static final float HALF_LENGTH = BAY * BAYS / 2;
    static final float HALF_WIDTH = 2 * BAY;
    static final float HALF_WALL = 0.35f;
    static final float COLUMN_HEIGHT = 4.6f;
    static final float AISLE_HEIGHT = 6.8f;
    static final float VAULT_SPRING = 7.6f;
    static final float VAULT_RADIUS = BAY - HALF_WALL;

    private Plan() {}

    /** The z of a bay's middle, counted from the apse. */
    static float bayCentre(int bay) {
        return (bay + 0.5f) * BAY - HALF_LENGTH;
    }
}
