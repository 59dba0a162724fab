/** Keeps the ranking of a scene's splats between runs. Internal. */
@NullMarked
package wattframe.asset.ranking;

import org.jspecify.annotations.NullMarked;
