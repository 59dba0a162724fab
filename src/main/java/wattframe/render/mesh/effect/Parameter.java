package wattframe.render.mesh.effect;

/** A number that a pass takes, at each level of its effect. Between two levels it eases linearly. */
public record Parameter(String name, double max, double mid, double min) {
    public float at(double level) {
        return (float) exactlyAt(level);
    }

    double exactlyAt(double level) {
        return level <= 1 ? max + level * (mid - max) : min + (2 - level) * (mid - min);
    }
}
