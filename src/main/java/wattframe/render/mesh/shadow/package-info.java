/** The sun's shadow maps, which are kept between frames: their fit, their tiles and their casters. Internal. */
@NullMarked
package wattframe.render.mesh.shadow;

import org.jspecify.annotations.NullMarked;
