/**
 * The mesh renderer's effects, one descriptor each: levels, parameters, passes, counters, prices and hints. Internal.
 */
@NullMarked
package wattframe.render.mesh.effect;

import org.jspecify.annotations.NullMarked;
