package wattframe.learn.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RidgeRegressionTest {
    @Test
    void oneWeightIsTheClosedFormsWithThePenaltyOfItsSpread() {
        RidgeRegression regression = new RidgeRegression(0.5);
        regression.add(new double[] {1}, 2, 1);
        regression.add(new double[] {3}, 5, 1);
        assertThat(regression.predict(new double[] {1})).isCloseTo((1 * 2 + 3 * 5) / (1 + 9 + 4.0), within(1e-12));
    }

    @Test
    void aLeaveOneOutResidualIsThatOfAFitWithoutTheSample() {
        Random random = new Random(1);
        List<double[]> rows =
                Stream.generate(() -> random.doubles(3).toArray()).limit(6).toList();
        RidgeRegression all = new RidgeRegression(10, 1, 3);
        RidgeRegression others = new RidgeRegression(10, 1, 3);
        rows.forEach(row -> all.add(row, row[0] * row[1], 0.5));
        rows.stream().skip(1).forEach(row -> others.add(row, row[0] * row[1], 0.5));
        double[] left = rows.get(0);
        assertThat(all.leaveOneOutResidual(left, left[0] * left[1], 0.5))
                .isCloseTo(left[0] * left[1] - others.predict(left), within(1e-9));
    }

    @Test
    void forgettingKeepsTheWeightsButLetsANewSampleMoveThem() {
        RidgeRegression regression = new RidgeRegression(100);
        double[] one = {1};
        Stream.generate(() -> one).limit(100).forEach(inputs -> regression.add(inputs, 1, 1));
        regression.forget(1);
        assertThat(regression.predict(one)).isCloseTo(1, within(1e-3));
        regression.add(one, 5, 1);
        assertThat(regression.predict(one)).isCloseTo(5, within(1e-3));
    }
}
