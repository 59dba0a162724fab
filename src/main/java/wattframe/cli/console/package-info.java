/** The terminal: results, tables, progress bars, signals and exit codes. Internal. */
@NullMarked
package wattframe.cli.console;

import org.jspecify.annotations.NullMarked;
