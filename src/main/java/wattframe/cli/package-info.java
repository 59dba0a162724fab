/** The {@code wattframe} command. It only parses and prints, and is the only code that prints. Internal. */
@NullMarked
package wattframe.cli;

import org.jspecify.annotations.NullMarked;
