/**
 * Lets stored files outlive the renderer that made them: each names its own effects and counters, and is matched to
 * today's by those names. Internal.
 */
@NullMarked
package wattframe.stored;

import org.jspecify.annotations.NullMarked;
