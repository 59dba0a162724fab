/**
 * Generates the shipped scenes. {@code mvn -q compile exec:java@scenes} rewrites all of {@code scenes/}, and with
 * {@code -Dexec.args="scenes valley"} only the one named. Internal.
 */
@NullMarked
package wattframe.generator;

import org.jspecify.annotations.NullMarked;
