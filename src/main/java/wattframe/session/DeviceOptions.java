package wattframe.session;

import org.jspecify.annotations.Nullable;

/**
 * Which GPU renders, and what meters it. A null leaves that choice to Wattframe.
 *
 * @param gpu part of its name
 * @param seed for all that is random
 */
public record DeviceOptions(
        @Nullable String gpu,
        @Nullable String meter,
        @Nullable Double tdpWatts,
        long seed) {}
