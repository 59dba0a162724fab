/** Records a governed flight as a video. Internal. */
@NullMarked
package wattframe.video;

import org.jspecify.annotations.NullMarked;
