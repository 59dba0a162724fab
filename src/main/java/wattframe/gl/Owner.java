package wattframe.gl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes its holder the one owner of several objects, and closes them in reverse order. */
public final class Owner implements AutoCloseable {
    private final Deque<AutoCloseable> owned = new ArrayDeque<>();

    public <T extends AutoCloseable> T own(T object) {
        owned.push(object);
        return object;
    }

    /** Runs the rest of a constructor. If that throws, nobody else could close what is owned so far, so this does. */
    public <T> T closeIfThrown(Supplier<T> construction) {
        try {
            return construction.get();
        } catch (RuntimeException | Error failure) {
            closeAll(failure);
            throw failure;
        }
    }

    /** Closes every object even if some throw. The first failure is then thrown, with the others suppressed by it. */
    @Override
    public void close() {
        Throwable failure = closeAll(null);
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
    }

    private @Nullable Throwable closeAll(@Nullable Throwable earlier) {
        Throwable first = earlier;
        while (!owned.isEmpty()) {
            try {
                owned.pop().close();
            } catch (Exception | Error failure) {
                if (first == null) {
                    first = failure;
                } else if (!first.equals(failure)) {
                    first.addSuppressed(failure);
                }
            }
        }
        return first;
    }
}
