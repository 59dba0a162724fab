package wattframe.render;

/** Where the passes count their work. */
interface WorkCounter {
    /** For frames that are not the user's: the reference, and a probe's capture. */
    WorkCounter NONE = new WorkCounter() {
        @Override
        public void add(Work work, double amount) {}

        @Override
        public void countFragments(Work work) {}

        @Override
        public void alsoCount(Work work, int perFragment) {}

        @Override
        public void stopCounting() {}
    };

    void add(Work work, double amount);

    /** Counts the fragments of the following draws, ending any count that is open. */
    void countFragments(Work work);

    /** The same, for the part of a pass that lies in a ring. */
    default void countFragments(Work work, Ring ring) {
        countFragments(work);
    }

    /** Credits the open count to another kind of work too. */
    void alsoCount(Work work, int perFragment);

    void stopCounting();
}
