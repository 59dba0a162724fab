/** The shipped scene of Gaussian splats, which is fitted to the valley's meshes and lit by casting rays. */
@NullMarked
package wattframe.generator.footbridge;

import org.jspecify.annotations.NullMarked;
