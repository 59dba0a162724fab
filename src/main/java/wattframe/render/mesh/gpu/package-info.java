/** A scene's meshes, materials, environment and programs on the GPU. Internal. */
@NullMarked
package wattframe.render.mesh.gpu;

import org.jspecify.annotations.NullMarked;
