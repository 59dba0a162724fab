package wattframe.bench;

import wattframe.asset.LoadedScene;
import wattframe.scene.CameraPath;

/** What every contender flies: a scene along a path, for so long, at a frame rate. */
public record Scenario(LoadedScene loaded, CameraPath path, double seconds, double framesPerSecond, long seed) {}
