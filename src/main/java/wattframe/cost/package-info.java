/**
 * What a frame's counted work would cost on a modelled GPU. A backend prices it, and meters and clock control read the
 * prices. Internal.
 */
@NullMarked
package wattframe.cost;

import org.jspecify.annotations.NullMarked;
