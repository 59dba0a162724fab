package wattframe.render.mesh.gpu;

import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A cube map's faces in OpenGL's order: where each looks, and which ways its columns and rows run. */
public record CubeFace(int index, Vector3fc across, Vector3fc up, Vector3fc forward) {
    static final List<CubeFace> ALL = List.of(
            of(0, new Vector3f(1, 0, 0), new Vector3f(0, -1, 0)),
            of(1, new Vector3f(-1, 0, 0), new Vector3f(0, -1, 0)),
            of(2, new Vector3f(0, 1, 0), new Vector3f(0, 0, 1)),
            of(3, new Vector3f(0, -1, 0), new Vector3f(0, 0, -1)),
            of(4, new Vector3f(0, 0, 1), new Vector3f(0, -1, 0)),
            of(5, new Vector3f(0, 0, -1), new Vector3f(0, -1, 0)));

    private static CubeFace of(int index, Vector3f forward, Vector3f up) {
        return new CubeFace(index, forward.cross(up, new Vector3f()), up, forward);
    }

    /** Takes (x, y, 1), with x and y from -1 to 1, to a direction. */
    Matrix3f directionFromFace() {
        return new Matrix3f(across, up, forward);
    }
}
