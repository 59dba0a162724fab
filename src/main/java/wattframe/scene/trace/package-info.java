/** Rays against a scene on the CPU, and what the surfaces that they meet are like. Internal. */
@NullMarked
package wattframe.scene.trace;

import org.jspecify.annotations.NullMarked;
