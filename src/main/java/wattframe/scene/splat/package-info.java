/** Gaussian splats as values: what a file holds, its place in the world, and its pruned levels. Internal. */
@NullMarked
package wattframe.scene.splat;

import org.jspecify.annotations.NullMarked;
