/** The sensors of Windows: AMD's display library, the Energy Meter Interface and batteries. Internal. */
@NullMarked
package wattframe.meter.windows;

import org.jspecify.annotations.NullMarked;
