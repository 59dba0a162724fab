/** What the camera may see, in how much detail, and in which order it is drawn. Internal. */
@NullMarked
package wattframe.render.mesh.cull;

import org.jspecify.annotations.NullMarked;
