package wattframe.asset.ranking;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.io.Checksum;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/** A digest of all that a ranking depends on. */
final class RankingDigest {
    private RankingDigest() {}

    static UUID of(Scene scene, SplatCloud cloud) {
        Splats splats = cloud.splats();
        // There is room for the cloud's own values, and for each camera's.
        ByteBuffer summary = ByteBuffer.allocate(512 + 64 * scene.path().keys().size());
        summary.putInt(splats.count()).putInt(splats.bands()).putInt(splats.antialiased() ? 1 : 0);
        for (float[] values : List.of(splats.positions(), splats.scales(), splats.rotations(), splats.colours())) {
            summary.putLong(Checksum.of(values));
        }
        summary.putLong(Checksum.of(splats.harmonics()));
        for (double value : cloud.toWorld().get(new double[16])) {
            summary.putDouble(value);
        }
        put(new Vector3d(cloud.bounds().min()), summary);
        put(new Vector3d(cloud.bounds().max()), summary);
        put(scene.camera(), summary);
        for (CameraPath.Key key : scene.path().keys()) {
            put(key.camera(), summary.putDouble(key.time()));
        }
        return UUID.nameUUIDFromBytes(summary.array());
    }

    private static void put(Camera camera, ByteBuffer summary) {
        put(camera.eye(), summary);
        put(camera.target(), summary);
        summary.putDouble(camera.verticalFovDegrees());
    }

    private static void put(Vector3dc vector, ByteBuffer summary) {
        summary.putDouble(vector.x()).putDouble(vector.y()).putDouble(vector.z());
    }
}
