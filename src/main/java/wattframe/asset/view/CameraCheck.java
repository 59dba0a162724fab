package wattframe.asset.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.Camera;
import wattframe.scene.trace.Directions;

/** Tells whether a model's own camera gives a picture worth starting with. Exporters leave many that do not. */
final class CameraCheck {
    private static final int ROWS = 18;
    private static final double LEAST_COVERAGE = 0.01;
    /** A thin model covers little of any picture, so a camera must also be this many times worse than ours. */
    private static final double WORSE_THAN_FRAMED = 4;
    /** A portrait shows more than this share of a figure. */
    private static final double LEAST_SHARE_OF_OBJECT = 0.08;

    private static final double BLOCKED_SHARE = 0.9;
    /** A surface is close if it is within this share of the model's diagonal. */
    private static final float CLOSE = 0.03f;
    /** The normals of one surface have a mean this long, and those of a small room in a large landscape do not. */
    private static final float ONE_SURFACE = 0.85f;

    private CameraCheck() {}

    /** What a camera's rays meet, of the surfaces that are drawn. */
    private record Picture(int rays, List<Hit> hits, double pixelSize) {
        static Picture of(Camera camera, Obstacles obstacles) {
            Vector3f eye = new Vector3f(camera.eye());
            List<Vector3f> rays = Directions.inView(camera, ROWS);
            return new Picture(
                    rays.size(),
                    rays.stream()
                            .flatMap(ray -> obstacles.firstHit(eye, ray, Hit::isDrawn).stream())
                            .toList(),
                    2 * Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2)) / ROWS);
        }

        /** Returns the projected area of the surfaces in sight, in world units. */
        double area() {
            return hits.stream()
                    .mapToDouble(hit -> Math.pow(pixelSize * hit.distance(), 2))
                    .sum();
        }

        boolean isFilledByASurfaceWithin(float distance) {
            List<Hit> close = hits.stream()
                    .filter(hit -> hit.isOpaque() && hit.distance() < distance)
                    .toList();
            Vector3f normals = new Vector3f();
            close.forEach(hit -> normals.add(hit.normal()));
            return close.size() > BLOCKED_SHARE * rays && normals.length() > ONE_SURFACE * close.size();
        }

        /** A camera inside a double-sided solid sees nothing but the backs of faces. */
        boolean isFilledByBacks() {
            return hits.stream().filter(hit -> hit.isOpaque() && !hit.isFront()).count() == rays;
        }
    }

    /** Returns what is wrong with the camera, if anything. {@code framed} gives one that shows the whole model. */
    static Optional<String> fault(Camera camera, Obstacles obstacles, Supplier<Camera> framed) {
        Picture picture = Picture.of(camera, obstacles);
        if (picture.isFilledByBacks()
                || picture.isFilledByASurfaceWithin(CLOSE * obstacles.bounds().diagonal())) {
            return Optional.of("its view is blocked");
        }
        int covered = picture.hits().size();
        boolean isSparse = covered < LEAST_COVERAGE * picture.rays();
        // A camera that stands in a building or a landscape is meant to show only a part of it.
        if (!isSparse && Vantage.of(camera, obstacles) != Vantage.OUTSIDE_OBJECT) {
            return Optional.empty();
        }
        Camera ours = framed.get();
        Picture whole = Picture.of(ours, obstacles);
        boolean showsLittle;
        if (!isSparse) {
            showsLittle = picture.area() < LEAST_SHARE_OF_OBJECT * whole.area();
        } else if (whole.hits().isEmpty()) {
            // The model is so thin that it slips between the rays, so only the camera's aim can be judged.
            double offAxis = camera.forward().angle(ours.target().sub(camera.eye(), new Vector3d()));
            showsLittle = Math.toDegrees(offAxis) > camera.verticalFovDegrees() / 2;
        } else {
            showsLittle = WORSE_THAN_FRAMED * covered < whole.hits().size();
        }
        return showsLittle ? Optional.of("it shows next to nothing of the model") : Optional.empty();
    }
}
