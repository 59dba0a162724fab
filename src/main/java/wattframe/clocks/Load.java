package wattframe.clocks;

import wattframe.meter.sensor.ClockPair;

/**
 * The most that a frame can be asking of the core and of the memory: the share of its interval that each would need at
 * its top clock.
 */
record Load(double core, double memory) {
    static final Load NONE = new Load(0, 0);

    /** A frame's time does not tell which of the two it waited for, so both are charged with all of it. */
    static Load of(double busyShare, ClockPair clocks, ClockPair top) {
        return new Load(busyShare * clocks.coreMhz() / top.coreMhz(), busyShare * clocks.memoryMhz() / top.memoryMhz());
    }

    Load withMemoryAtMost(double timesCore) {
        return new Load(core, Math.min(memory, timesCore * core));
    }

    Load times(double factor) {
        return new Load(factor * core, factor * memory);
    }

    Load toward(Load other, double share) {
        return new Load(core + share * (other.core - core), memory + share * (other.memory - memory));
    }

    /** Returns the least multiple of another load that is no less than this one. */
    double multipleOf(Load other) {
        return Math.max(core / other.core, memory / other.memory);
    }

    Load max(Load other) {
        return new Load(Math.max(core, other.core), Math.max(memory, other.memory));
    }

    Load min(Load other) {
        return new Load(Math.min(core, other.core), Math.min(memory, other.memory));
    }

    double busyShareAt(ClockPair clocks, ClockPair top) {
        return Math.max(core * top.coreMhz() / clocks.coreMhz(), memory * top.memoryMhz() / clocks.memoryMhz());
    }
}
