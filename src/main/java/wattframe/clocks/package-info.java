/**
 * Choosing core and memory clocks together: grids of measurements and the policies that are scored on them, and
 * the probes, advice and locks that manage a live card. Internal.
 */
@NullMarked
package wattframe.clocks;

import org.jspecify.annotations.NullMarked;
