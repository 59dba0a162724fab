/** Options that several commands share, and the values that they stand for. Internal. */
@NullMarked
package wattframe.cli.option;

import org.jspecify.annotations.NullMarked;
