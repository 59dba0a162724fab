/**
 * Imports in a second JVM, so that a crash, a hang or a memory bomb in a native library ends only that, and keeps what
 * it imported. Internal.
 */
@NullMarked
package wattframe.asset.worker;

import org.jspecify.annotations.NullMarked;
