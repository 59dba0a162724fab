/**
 * Foveation as an extension of any backend's views: rings of cheaper levels around the gaze, and the colour pass.
 * Internal.
 */
@NullMarked
package wattframe.render.foveation;

import org.jspecify.annotations.NullMarked;
