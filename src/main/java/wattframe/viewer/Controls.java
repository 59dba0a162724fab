package wattframe.viewer;

import java.util.Arrays;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.session.PolicyName;

/** What the user has asked for: a policy, a budget or a quality, levels to hold, and a frame rate. */
final class Controls {
    private static final int FREE = -1;

    private final SettingSpace space;
    private final int[] pins;
    private final int[] floors;
    private PolicyName policy;
    private Goal goal;
    private double framesPerSecond;
    private boolean floorFollowsRate;
    private boolean hasOwnBudget;

    Controls(PolicyName policy, Goal goal, double framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
        space = goal.best().space();
        pins = new int[space.effects().size()];
        floors = new int[pins.length];
        this.policy = policy;
        this.goal = goal;
        for (int effect = 0; effect < pins.length; effect++) {
            int worst = goal.worst().level(effect);
            boolean pinned = goal.best().level(effect) == worst;
            pins[effect] = pinned ? worst : FREE;
            floors[effect] = pinned ? space.cheapest().level(effect) : worst;
        }
    }

    PolicyName policy() {
        return policy;
    }

    /** Returns the same object until something is changed. */
    Goal goal() {
        return goal;
    }

    /** @param presentWatts the budget to go on with, should the policy know no quality limit */
    void choose(PolicyName chosen, double presentWatts) {
        if (goal.limitsError() && chosen != PolicyName.ADAPTIVE && !chosen.isFixed()) {
            setBudget(presentWatts);
        }
        policy = chosen;
    }

    void setBudget(double watts) {
        hasOwnBudget = true;
        aim(Goal.budget(space, watts));
    }

    /** Changes the budget for a reason that is not the user's, and so leaves the policy as it is. */
    void moveBudget(double watts) {
        constrain(Goal.budget(space, watts));
    }

    double framesPerSecond() {
        return framesPerSecond;
    }

    /** From now on the lowest frame rate keeps its share of the one that is chosen. */
    void letFloorFollowRate() {
        floorFollowsRate = true;
    }

    /** Tells whether the user has set a budget in place of the first goal. */
    boolean hasOwnBudget() {
        return hasOwnBudget;
    }

    void setFrameRate(double rate) {
        if (floorFollowsRate) {
            goal = goal.slowingTo(goal.minFramesPerSecond() * rate / framesPerSecond);
        }
        framesPerSecond = rate;
    }

    /** Tells whether a pin or a fixed policy keeps the best setting from being drawn. */
    boolean holdsBelowBest() {
        return policy.isFixed() ? policy != PolicyName.MAX : !goal.best().isBest();
    }

    boolean isPinned(int effect, int level) {
        return pins[effect] == level;
    }

    boolean hasPins() {
        return Arrays.stream(pins).anyMatch(level -> level != FREE);
    }

    void togglePin(int effect, int level) {
        pins[effect] = isPinned(effect, level) ? FREE : level;
        keepAim();
    }

    void pinAll(Setting setting) {
        Arrays.setAll(pins, setting::level);
        keepAim();
    }

    void releaseAll() {
        Arrays.fill(pins, FREE);
        keepAim();
    }

    private void keepAim() {
        aim(goal.limitsError() ? Goal.quality(space, goal.maxError()) : Goal.budget(space, goal.budgetWatts()));
    }

    private void constrain(Goal free) {
        goal = free.slowingTo(goal.minFramesPerSecond());
        for (int effect = 0; effect < pins.length; effect++) {
            goal = pins[effect] == FREE ? goal.flooring(effect, floors[effect]) : goal.pinning(effect, pins[effect]);
        }
    }

    private void aim(Goal free) {
        constrain(free);
        // A fixed policy would ignore what was just asked for.
        if (policy.isFixed()) {
            policy = PolicyName.ADAPTIVE;
        }
    }
}
