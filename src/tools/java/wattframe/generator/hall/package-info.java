/** The colonnaded hall, one class for each piece of it. Lengths are in metres. Internal. */
@NullMarked
package wattframe.generator.hall;

import org.jspecify.annotations.NullMarked;
