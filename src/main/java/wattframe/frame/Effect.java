package wattframe.frame;

import java.util.List;

/**
 * One thing that an engine can draw better or cheaper.
 *
 * @param levels best first, cheapest last
 */
public record Effect(String name, Kind kind, List<Level> levels) {
    /** How an effect's work relates to the picture's pixels. */
    public enum Kind {
        /** The effect draws nothing, but scales the pixels of every on-screen effect. */
        SCALE,
        /** The effect shades part of the screen. */
        SURFACE,
        /** The effect filters the whole screen in a fixed number of draws. */
        FILTER,
        /** The effect draws into a target whose size does not follow the screen's. */
        OFF_SCREEN
    }

    /**
     * One quality of an effect.
     *
     * @param fragmentShare the fragments drawn, as a share of the best level's; zero switches the effect off
     */
    public record Level(String name, double fragmentShare) {
        /** Refuses a share that is negative or no number. */
        public Level {
            if (!Counts.isAmount(fragmentShare)) {
                throw new IllegalArgumentException("the fragment share of " + name + " must be a number from zero up");
            }
        }
    }

    /** Needs two levels or more, with names that differ and have no space, comma or equals sign. */
    public Effect {
        levels = List.copyOf(levels);
        Names.requireUsable(levels.stream().map(Level::name).toList());
        if (levels.size() < 2) {
            throw new IllegalArgumentException(name + " needs at least two levels");
        }
    }

    /** Returns the index of the last level. */
    public int cheapestLevel() {
        return levels.size() - 1;
    }

    int levelNamed(String levelName) {
        return Names.indexOf(levelName, levels.stream().map(Level::name).toList(), "a level of " + name);
    }
}
