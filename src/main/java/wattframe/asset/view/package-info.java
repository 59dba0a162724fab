/**
 * What is found of a scene's shape: whether it is an object or a building, its first camera and path, and its outlines.
 * Internal.
 */
@NullMarked
package wattframe.asset.view;

import org.jspecify.annotations.NullMarked;
