/** The sensors of macOS: IOReport and the battery, called through JNA. Internal. */
@NullMarked
package wattframe.meter.macos;

import org.jspecify.annotations.NullMarked;
