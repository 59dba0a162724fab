package wattframe.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.HeldEffect;
import wattframe.render.PassInfo;
import wattframe.render.mesh.MeshBackend;
import wattframe.testing.Machine;

/** The governor takes any time beyond the declared fixed work for a slower device, and so overspends by as much. */
class FixedWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"hall", "subway", "valley", "modern-hall"})
    void theDeclaredWorkFollowsTheRecordedTimeAtEverySetting(String scene) {
        SurveyTable table = SurveyTable.read(Machine.root().resolve("surveys/1280x720/" + scene + ".survey"));
        Survey survey = table.survey();
        PassCosts costs = new PassCosts(table.space(), survey.passes(), survey.timings());
        String pass = PassInfo.ofFixedWork(survey.passes()).orElseThrow().name();
        HeldEffect declared = new MeshBackend().heldEffect();

        DoubleSummaryStatistics timeOverWork = table.space().settings().stream()
                .mapToDouble(setting -> costs.milliseconds(pass, 0, setting) / declared.fixedWorkAt(setting))
                .summaryStatistics();

        assertThat(timeOverWork.getMax() / timeOverWork.getMin()).isLessThan(1.1);
        assertThat(table.heldEffect()).isEqualTo(declared);
    }
}
