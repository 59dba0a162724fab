/**
 * The report page and the exports, made from nothing but the files in a folder of results. Internal; see
 * {@code docs/benchmarking.md}.
 */
@NullMarked
package wattframe.report;

import org.jspecify.annotations.NullMarked;
