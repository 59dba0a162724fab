package wattframe.viewer;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import wattframe.task.Progress;

/** Passes progress on, and keeps the newest stage for the window to show. */
final class StageProgress implements Progress {
    private final Progress next;
    private final Consumer<StageProgress> afterStep;
    private volatile Stage stage;

    private record Stage(String title, long steps, AtomicLong done) {}

    StageProgress(String firstTitle, Progress next) {
        this(firstTitle, next, stepped -> {});
    }

    StageProgress(String firstTitle, Progress next, Consumer<StageProgress> afterStep) {
        this.afterStep = afterStep;
        this.next = next;
        stage = new Stage(firstTitle, 0, new AtomicLong());
    }

    String title() {
        return stage.title();
    }

    float share() {
        Stage now = stage;
        return now.steps() > 0 ? Math.min(1, (float) now.done().get() / now.steps()) : 0;
    }

    @Override
    public Bar start(String title, long steps) {
        Stage begun = new Stage(title, steps, new AtomicLong());
        stage = begun;
        Bar passedOn = next.start(title, steps);
        return new Bar() {
            @Override
            public void step() {
                begun.done().incrementAndGet();
                passedOn.step();
                afterStep.accept(StageProgress.this);
            }

            @Override
            public void close() {
                passedOn.close();
            }
        };
    }

    @Override
    public void note(String line) {
        next.note(line);
    }
}
