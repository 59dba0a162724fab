package wattframe.learn;

import java.util.Arrays;
import java.util.List;

/** Refuses bad samples, since one would turn every weight into NaN long after its cause could be seen. */
final class SampleCheck {
    private SampleCheck() {}

    static void requireAboveZero(String what, double... values) {
        if (!Arrays.stream(values).allMatch(value -> value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(
                    "a sample's " + what + " must be above zero: " + Arrays.toString(values));
        }
    }

    static void requireViews(List<List<QualitySample>> views) {
        if (views.isEmpty() || views.stream().anyMatch(List::isEmpty)) {
            throw new IllegalArgumentException("there must be views to train on, and each needs a sample");
        }
    }
}
