package wattframe.video;

import java.util.function.IntFunction;
import wattframe.image.Image;
import wattframe.image.Size;

/** A video's frames, which are drawn as they are asked for: in order, and each once. */
record Footage(Size size, double framesPerSecond, int count, IntFunction<Image> frame) {}
