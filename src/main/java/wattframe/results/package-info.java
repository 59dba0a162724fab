/** Turns logged frames into a folder of results: scores, measures, frame logs and the summary. Internal. */
@NullMarked
package wattframe.results;

import org.jspecify.annotations.NullMarked;
