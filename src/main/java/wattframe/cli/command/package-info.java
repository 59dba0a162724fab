/** One class for each subcommand. Internal. */
@NullMarked
package wattframe.cli.command;

import org.jspecify.annotations.NullMarked;
