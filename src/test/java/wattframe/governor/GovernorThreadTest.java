package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Views;

@Timeout(30)
class GovernorThreadTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final Blend DRAWN = SPACE.best().asBlend();
    private static final Random RANDOM = new Random(1);

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @Test
    void aSlowGovernorHoldsNobodyUpAndSkipsToTheNewestView() throws InterruptedException {
        CountDownLatch thinking = new CountDownLatch(1);
        Semaphore mayAnswer = new Semaphore(0);
        List<FrameStats> seen = new CopyOnWriteArrayList<>();
        List<FrameStats> views =
                Stream.generate(() -> Views.random(RANDOM)).limit(4).toList();
        try (GovernorThread thread = start((view, rate, watts, busy) -> {
            seen.add(view);
            thinking.countDown();
            mayAnswer.acquireUninterruptibly();
        })) {
            thread.submit(views.get(0), DRAWN, 0);
            thinking.await();
            views.subList(1, 4).forEach(view -> thread.submit(view, DRAWN, 1));
            assertThat(thread.decision().setting()).isSameAs(SPACE.cheapest());

            mayAnswer.release(9);
            assertThat(thread.awaitDecision().setting()).isSameAs(SPACE.best());
        }
        assertThat(seen).containsExactly(views.get(0), views.get(3));
    }

    @Test
    void aModelThatYieldsNanStopsItOnceWithTheSafeSetting() {
        try (GovernorThread thread = start((view, rate, watts, busy) -> watts[7] = Float.NaN)) {
            for (int frame = 0; frame < 3; frame++) {
                thread.submit(Views.random(RANDOM), DRAWN, frame);
                Decision decision = thread.awaitDecision();
                assertThat(decision.reason()).isEqualTo(Reason.GOVERNOR_FAILED);
                assertThat(Policy.powerNet()
                                .newTransition(SPACE.best())
                                .blendAt(0, decision)
                                .nearest())
                        .isSameAs(SPACE.cheapest());
            }
        }
        assertThat(failures).singleElement().asString().contains("predicts no number");
    }

    private GovernorThread start(PowerModel power) {
        return new GovernorThread(
                new Governor(power, (view, known, errors) -> {}, Policy.powerNet(), Goal.budget(SPACE, 10), 30, 1),
                failures::add);
    }
}
