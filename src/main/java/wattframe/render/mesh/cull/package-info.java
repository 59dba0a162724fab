/** What the camera and the sun may see, and in which order it is drawn. Internal. */
@NullMarked
package wattframe.render.mesh.cull;

import org.jspecify.annotations.NullMarked;
