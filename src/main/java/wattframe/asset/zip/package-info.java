/** Unpacks a zip within limits, and keeps what is in it from reaching other files. Internal. */
@NullMarked
package wattframe.asset.zip;

import org.jspecify.annotations.NullMarked;
