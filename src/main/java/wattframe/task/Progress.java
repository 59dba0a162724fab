package wattframe.task;

/** Where long work says how far it is, and what the user should know on the way. */
public interface Progress {
    /** This reports nothing. */
    Progress SILENT = new Progress() {
        @Override
        public Bar start(String title, long steps) {
            return new Bar() {
                @Override
                public void step() {}

                @Override
                public void close() {}
            };
        }

        @Override
        public void note(String line) {}
    };

    Bar start(String title, long steps);

    void note(String line);

    /** One stage of the work. Any thread may step it. */
    interface Bar extends AutoCloseable {
        void step();

        @Override
        void close();
    }
}
