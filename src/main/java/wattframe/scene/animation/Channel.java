package wattframe.scene.animation;

/** A track, and the property of a node that it drives. A clip that moves a node gives all three parts of its place. */
public record Channel(int node, Property property, Track track) {
    /** What a track's values are. */
    public enum Property {
        TRANSLATION,
        ROTATION,
        SCALE,
        /** These are the weights of the morph targets of the node's meshes. */
        WEIGHTS
    }

    public boolean isSound() {
        return track.isSound()
                && (property == Property.WEIGHTS || track.width() == (property == Property.ROTATION ? 4 : 3));
    }
}
