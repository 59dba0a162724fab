/** What every shipped scene is made with: modelling, painting, baking and writing. Internal. */
@NullMarked
package wattframe.generator.kit;

import org.jspecify.annotations.NullMarked;
