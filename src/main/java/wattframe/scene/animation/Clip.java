package wattframe.scene.animation;

import java.util.List;

/** One of a model's animations, as its file names it. */
public record Clip(String name, List<Channel> channels) {}
