/** A mountain river on an autumn evening: terrain, still water, instanced trees and a steel bridge. Internal. */
@NullMarked
package wattframe.generator.valley;

import org.jspecify.annotations.NullMarked;
