/** Ranks splats from renders on the CPU, and refits the pruned levels. Internal. */
@NullMarked
package wattframe.scene.pruning;

import org.jspecify.annotations.NullMarked;
