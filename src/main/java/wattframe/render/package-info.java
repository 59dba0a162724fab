/**
 * What a kind of renderer must offer, starting from {@link wattframe.render.Backend}. Everything above this package
 * sees a renderer only through these types. Internal.
 */
@NullMarked
package wattframe.render;

import org.jspecify.annotations.NullMarked;
