/** The renderer of Gaussian splats: sorted on a thread of its own, projected once, and blended as quads. Internal. */
@NullMarked
package wattframe.render.splat;

import org.jspecify.annotations.NullMarked;
