/**
 * Reads files of Gaussian splats and of plain points. {@link wattframe.asset.splat.SplatFiles} is the way in. All of it
 * is Java, so it runs in the caller's own process. Internal.
 */
@NullMarked
package wattframe.asset.splat;

import org.jspecify.annotations.NullMarked;
