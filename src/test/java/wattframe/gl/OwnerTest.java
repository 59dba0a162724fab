package wattframe.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wattframe.task.UnavailableException;

class OwnerTest {
    private final Owner owner = new Owner();
    private final List<String> closed = new ArrayList<>();

    @Test
    void everythingIsClosedEvenIfSomeFailAndNoFailureIsLost() {
        owner.<AutoCloseable>own(() -> closed.add("first"));
        owner.<AutoCloseable>own(() -> {
            throw new OutOfMemoryError("second");
        });
        owner.<AutoCloseable>own(() -> closed.add("third"));
        owner.<AutoCloseable>own(() -> {
            throw new UnavailableException("fourth");
        });

        assertThatThrownBy(owner::close)
                .isInstanceOf(UnavailableException.class)
                .hasMessage("fourth")
                .hasSuppressedException(new OutOfMemoryError("second"));
        assertThat(closed).containsExactly("third", "first");
    }

    @Test
    void aConstructionThatFailsClosesWhatItHadMade() {
        assertThatThrownBy(() -> owner.closeIfThrown(() -> {
                    owner.<AutoCloseable>own(() -> closed.add("made"));
                    throw new OutOfMemoryError("full");
                }))
                .hasMessage("full");
        assertThat(closed).containsExactly("made");
    }
}
