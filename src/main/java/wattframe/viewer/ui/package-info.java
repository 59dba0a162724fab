/** Immediate-mode widgets on NanoVG, which know nothing of the governor. Internal. */
@NullMarked
package wattframe.viewer.ui;

import org.jspecify.annotations.NullMarked;
