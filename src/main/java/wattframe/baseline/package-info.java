/** The policies that ours is compared with. Internal. */
@NullMarked
package wattframe.baseline;

import org.jspecify.annotations.NullMarked;
