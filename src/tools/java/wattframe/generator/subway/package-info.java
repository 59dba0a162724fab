/** An underground station after rain: wet tiles, a steel train and many lamps. Internal. */
@NullMarked
package wattframe.generator.subway;

import org.jspecify.annotations.NullMarked;
