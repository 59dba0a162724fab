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

    /** Returns the mean of both, and changes neither. */
    public WeightedMean with(WeightedMean other) {
        WeightedMean both = new WeightedMean();
        both.add(value(), weights);
        both.add(other.value(), other.weights);
        return both;
    }

    double weight() {
        return weights;
    }

    public double value() {
        return weights > 0 ? mean : Double.NaN;
    }
}
