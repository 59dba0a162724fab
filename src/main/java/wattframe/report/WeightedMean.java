package wattframe.report;

/** A running mean that leaves out NaN, which marks a missing value. It is NaN while nothing is left. */
public final class WeightedMean {
    private double mean;
    private double weights;

    public void add(double value, double weight) {
        if (Double.isFinite(value)) {
            weights += weight;
            mean += (value - mean) * weight / weights;
        }
    }

    public double value() {
        return weights > 0 ? mean : Double.NaN;
    }
}
