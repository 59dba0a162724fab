/**
 * Seeded random scenes: the only scenes that models are trained or calibrated on. Internal.
 */
@NullMarked
package wattframe.scene.synthetic;

import org.jspecify.annotations.NullMarked;
