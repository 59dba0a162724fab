/** The passes, one class each, and the frame that they draw into. Internal. */
@NullMarked
package wattframe.render.mesh.pass;

import org.jspecify.annotations.NullMarked;
