package wattframe.render;

/** An effect's level from place to place in the picture. It is immutable, so any thread may read it. */
public interface LevelField {
    /** Both coordinates run from -1 to 1, rightward and upward. */
    double levelAt(double x, double y);
}
