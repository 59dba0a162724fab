/**
 * The deferred renderer of meshes, as a backend. {@link wattframe.render.mesh.MeshRenderer} lists the passes. It draws
 * what it is told and reports what it drew, and knows nothing of budgets. Internal.
 */
@NullMarked
package wattframe.render.mesh;

import org.jspecify.annotations.NullMarked;
