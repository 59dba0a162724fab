/** The heads-up display and the figures behind it, which the window and a video share. Internal. */
@NullMarked
package wattframe.viewer.hud;

import org.jspecify.annotations.NullMarked;
