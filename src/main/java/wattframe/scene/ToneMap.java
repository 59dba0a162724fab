package wattframe.scene;

/** The curve from scene radiance to the display. */
public enum ToneMap {
    /** Khronos PBR Neutral keeps base colours as authored, and compresses only highlights. */
    NEUTRAL,
    /** This is a fit to the ACES film curve. */
    ACES,
    /** This clips at white. */
    LINEAR
}
