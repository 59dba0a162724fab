/** The benchmarks that write {@code docs/results}. */
@NullMarked
package wattframe.benchmark;

import org.jspecify.annotations.NullMarked;
