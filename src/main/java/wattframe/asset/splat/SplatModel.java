package wattframe.asset.splat;

import java.util.List;
import org.joml.Vector3dc;
import wattframe.asset.UpAxis;
import wattframe.asset.Warning;
import wattframe.scene.splat.Splats;

/**
 * What a file of splats or points holds.
 *
 * @param origin what was subtracted from the file's coordinates, so that floats can hold them
 * @param up the custom of the file's format
 * @param pointCloud whether the splats were made from plain points
 */
public record SplatModel(Splats splats, Vector3dc origin, UpAxis up, boolean pointCloud, List<Warning> warnings) {}
