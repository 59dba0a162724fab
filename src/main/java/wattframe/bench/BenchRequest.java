package wattframe.bench;

import java.util.List;
import wattframe.frame.Setting;
import wattframe.session.GoalOptions;
import wattframe.session.PolicyName;

/**
 * What a benchmark runs: each policy and each fixed setting, under each goal.
 *
 * @param settings of the space that is flown
 */
public record BenchRequest(List<PolicyName> policies, List<Setting> settings, GoalOptions goals) {}
