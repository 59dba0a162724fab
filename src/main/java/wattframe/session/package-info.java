/**
 * Assembles a running engine from options: the device and its meter, the models, the display, the policies and the
 * goal. The viewer and the benchmarks both start here. Internal.
 */
@NullMarked
package wattframe.session;

import org.jspecify.annotations.NullMarked;
