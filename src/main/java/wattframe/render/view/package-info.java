/**
 * What is done with any backend's views: the live picture, its reference and error, fades and comparisons. Internal.
 */
@NullMarked
package wattframe.render.view;

import org.jspecify.annotations.NullMarked;
