package wattframe.scene.animation;

import org.joml.Matrix4dc;

/**
 * A node of a hierarchy, in a list where parents come before their children.
 *
 * @param parent negative for a root
 * @param rest its place in its parent, while no channel drives it
 */
public record Node(int parent, Matrix4dc rest) {}
