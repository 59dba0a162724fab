/** Counts a frame's work, and reads the counts back without waiting for the GPU. Internal. */
@NullMarked
package wattframe.render.mesh.stats;

import org.jspecify.annotations.NullMarked;
