package wattframe.results;

import wattframe.image.Image;

/** One moment of a run as it was drawn, and the same view at the best and the cheapest setting. */
public record Snapshot(double time, Image frame, Image best, Image cheapest) {}
