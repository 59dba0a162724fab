package wattframe.asset.worker;

/** What the worker tells the process that started it. */
sealed interface Message {
    /** A stage begins, and the one before it is over. */
    record Stage(String title, long steps) implements Message {}

    /** The stage has advanced. */
    record Step() implements Message {}

    /** A line for the user. */
    record Note(String line) implements Message {}

    /** This much more data has come to light, which earns the worker time and memory. */
    record Workload(long bytes) implements Message {}

    /** The last message, when the file is at fault. */
    record Refused(String reason) implements Message {}

    /** The last message, when all is well. */
    record Done(Record result) implements Message {}
}
