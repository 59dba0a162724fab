package wattframe.viewer.ui;

/** A weight of Roboto at a size in points. */
public record Font(boolean bold, float size) {}
