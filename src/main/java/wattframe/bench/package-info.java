/** Runs policies along a path, live or against a survey, and compares the strategies of foveation. Internal. */
@NullMarked
package wattframe.bench;

import org.jspecify.annotations.NullMarked;
