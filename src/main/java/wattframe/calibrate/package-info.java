/**
 * Measures training scenes and fits the models to them: the shipped models, and their scaling to this device. Internal.
 */
@NullMarked
package wattframe.calibrate;

import org.jspecify.annotations.NullMarked;
