/** Keyframes, and the pose that they give a hierarchy of nodes at a time. Internal. */
@NullMarked
package wattframe.scene.animation;

import org.jspecify.annotations.NullMarked;
