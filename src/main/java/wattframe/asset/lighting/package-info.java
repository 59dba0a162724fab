/** What is found of a scene's light with rays: its exposure, and the light that bounces inside a building. Internal. */
@NullMarked
package wattframe.asset.lighting;

import org.jspecify.annotations.NullMarked;
