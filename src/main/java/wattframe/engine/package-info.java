/**
 * The one control loop, and the frames that it runs over. It alone joins a renderer, a meter and the governor.
 * Internal.
 */
@NullMarked
package wattframe.engine;

import org.jspecify.annotations.NullMarked;
