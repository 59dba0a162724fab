/** Ranks splats from renders on the CPU, refits the pruned levels, and keeps the result for next time. Internal. */
@NullMarked
package wattframe.asset.pruning;

import org.jspecify.annotations.NullMarked;
