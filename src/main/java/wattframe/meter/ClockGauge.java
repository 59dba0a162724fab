package wattframe.meter;

/** Tells how fast a GPU is running when its driver does not. */
public interface ClockGauge extends AutoCloseable {
    /** Returns the clock as a share of the highest. It is asked once a frame, and must not wait for the GPU. */
    double clockShare(double now);

    @Override
    default void close() {}
}
