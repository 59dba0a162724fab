package wattframe.session;

import java.util.concurrent.CompletableFuture;
import wattframe.display.FoveationPlanner;
import wattframe.display.Strategy;
import wattframe.render.foveation.Foveation;
import wattframe.task.Background;

/** Plans foveation on a thread of its own, for which the render thread draws when it has time. */
public final class PlanTask implements AutoCloseable {
    private static final double SERVING_SECONDS = 0.02;

    final Strategy strategy;
    private final FoveationPlanner planner;
    private final CompletableFuture<Foveation> result;

    PlanTask(FoveationPlanner planner, Strategy strategy) {
        this.planner = planner;
        this.strategy = strategy;
        result = Background.start("wattframe-planner", () -> planner.plan(strategy));
    }

    /** Draws for the planner for about so long. */
    public void serveFor(double seconds) {
        planner.dispatcher().serveFor(seconds);
    }

    public boolean isDone() {
        return result.isDone();
    }

    Foveation await() {
        try (planner) {
            while (!isDone()) {
                serveFor(SERVING_SECONDS);
            }
            return Background.await(result);
        }
    }

    /** Abandons the plan. It must come before the scene changes. */
    @Override
    public void close() {
        planner.close();
    }
}
