package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;

import org.joml.Vector2f;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Sweep;

/** A round-headed opening centred on x = 0 in the XY plane, from its sill up to a half circle above its spring. */
record Opening(float radius, float sill, float spring) {
    private static final int ARC_STEPS = 16;
    private static final float ASHLAR_REPEAT = 4;
    private static final float LATTICE_CELL = 0.75f;

    /** Vertices stand about this far apart, to carry the baked occlusion. */
    private static final float GRID = 0.7f;

    /** The masonry around the opening, facing +Z. */
    Mesh wall(float halfWidth, float bottom, float top) {
        MeshBuilder wall = new MeshBuilder();
        int rowsAbove = steps(top - spring);
        wall.add(Surfaces.grid(ARC_STEPS, rowsAbove, (u, v) -> {
            double arch = spring + radius * Math.sin(Math.PI * u);
            return point(across(u), arch + v * (top - arch), 0);
        }));
        if (sill > bottom) {
            wall.add(Surfaces.grid(
                    ARC_STEPS, steps(sill - bottom), (u, v) -> point(across(u), bottom + v * (sill - bottom), 0)));
        }
        float[] levels = {bottom, sill, spring, top};
        for (float left : new float[] {-halfWidth, radius}) {
            for (int i = 0; i < levels.length - 1; i++) {
                float low = levels[i];
                float height = levels[i + 1] - low;
                float width = halfWidth - radius;
                if (height > 0) {
                    wall.add(Surfaces.grid(
                            steps(width), steps(height), (u, v) -> point(left + u * width, low + v * height, 0)));
                }
            }
        }
        return Surfaces.mapped(facingForward(wall.build()), p -> new Vector2f(p.x, -p.y).div(ASHLAR_REPEAT));
    }

    /** Lines the opening through a wall centred on z = 0, and frames it on both faces. */
    Mesh surround(float halfDepth, float width) {
        Profile profile = Profile.from(width, halfDepth)
                .to(width, halfDepth + 0.09)
                .to(0.72 * width, halfDepth + 0.09)
                .to(0.7 * width, halfDepth + 0.04)
                .to(0, halfDepth + 0.03)
                .to(0, -halfDepth - 0.03)
                .to(0.7 * width, -halfDepth - 0.04)
                .to(0.72 * width, -halfDepth - 0.09)
                .to(width, -halfDepth - 0.09)
                .to(width, -halfDepth);
        return moulding(profile);
    }

    /** Runs a profile up one jamb, over the arch and down the other. Its x points into the wall, its y to +Z. */
    Mesh moulding(Profile profile) {
        int jamb = spring > sill ? 2 : 0;
        return Sweep.along(profile, ARC_STEPS + 2 * jamb, ring -> {
            int onArc = Math.min(ARC_STEPS, Math.max(0, ring - jamb));
            float drop = Math.abs(ring - jamb - onArc) * (spring - sill) / 2;
            return at(0, spring - drop, 0)
                    .rotateZ(degrees(180.0 * onArc / ARC_STEPS))
                    .translate(radius, 0, 0)
                    .rotateX(degrees(90));
        });
    }

    /** A sheet that fills the opening, mapped for the lattice. */
    Mesh screen() {
        Mesh sheet = Surfaces.grid(
                ARC_STEPS,
                1,
                (u, v) -> point(across(u), sill + v * (spring - sill + radius * Math.sin(Math.PI * u)), 0));
        return Surfaces.mapped(facingForward(sheet), p -> new Vector2f(p.x + radius, p.y - sill).div(LATTICE_CELL));
    }

    private double across(double u) {
        return -radius * Math.cos(Math.PI * u);
    }

    private static int steps(float length) {
        return (int) Math.ceil(length / GRID);
    }

    // Where the arch turns vertical, a grid has no width to take a normal from.
    private static Mesh facingForward(Mesh flat) {
        float[] normals = new float[flat.positions().length];
        for (int z = 2; z < normals.length; z += 3) {
            normals[z] = 1;
        }
        return new Mesh(flat.positions(), normals, flat.uv0(), flat.uv1(), flat.colours(), flat.indices());
    }
}
