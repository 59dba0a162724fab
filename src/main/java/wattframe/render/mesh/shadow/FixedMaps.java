package wattframe.render.mesh.shadow;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.LampAtlas;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Bounds;
import wattframe.scene.Environment;
import wattframe.scene.Light;

/**
 * Depth maps from viewpoints that never change, as tiles of one texture. They hold what stands still, are drawn once at
 * load, and are shared by all views.
 */
public final class FixedMaps implements AutoCloseable {
    /** The ground's shadow spans this many times the scene's size. */
    private static final float GROUND_SPAN = 2.2f;

    private static final int HEIGHT_MAP_EDGE = 160;

    final RenderTarget target;
    final Sampling sampling;
    final ShadowCasters.Kind kind;
    final List<Tile> tiles;

    /**
     * One map.
     *
     * @param level of {@code shadows} that reads it; negative if all do
     * @param texelWidth in world units; for a lamp, at a distance of one
     * @param lamp null for a view with parallel rays
     */
    record Tile(
            Matrix4fc clipFromWorld,
            int left,
            int bottom,
            int edge,
            int level,
            float texelWidth,
            @Nullable Light lamp) {
        void draw(ShadowCasters casters, Framebuffer into, WorkCounter counter) {
            into.bind(left, bottom, edge, edge);
            casters.drawAndKeepCounting(0, casters.list.size(), clipFromWorld, counter);
        }
    }

    private FixedMaps(
            Gl gl,
            String label,
            GpuScene scene,
            Size size,
            Sampling sampling,
            ShadowCasters.Kind kind,
            List<Tile> tiles) {
        this.sampling = sampling;
        this.kind = kind;
        this.tiles = tiles;
        target = RenderTarget.create(gl, label, Format.DEPTH16, size, sampling);
        target.framebuffer().bind();
        target.framebuffer().clearDepthAndStencil();
        ShadowCasters casters = new ShadowCasters(scene, null);
        for (Tile tile : tiles) {
            if (tile.level() <= 0) {
                casters.gather(tile.clipFromWorld(), kind, tile.texelWidth(), tile.lamp());
                tile.draw(casters, target.framebuffer(), WorkCounter.NONE);
            }
        }
    }

    /** Returns the faces of the lamps' cubes, laid out as the scene's {@link LampAtlas} says. */
    public static FixedMaps ofLamps(Gl gl, GpuScene scene) {
        LampAtlas atlas = scene.gpuLighting.lampAtlas;
        List<Tile> tiles = new ArrayList<>();
        for (int level = 0; level < LampAtlas.LEVELS; level++) {
            for (int lamp = 0; lamp < atlas.lamps.size(); lamp++) {
                for (int face = 0; face < 6; face++) {
                    if (shinesToward(atlas.lamps.get(lamp), face)) {
                        tiles.add(new Tile(
                                atlas.clipFromWorld(lamp, face),
                                atlas.left(level, lamp, face),
                                atlas.bottom(level, lamp, face),
                                atlas.tileEdge(level),
                                level,
                                atlas.texelAngle(level),
                                atlas.lamps.get(lamp)));
                    }
                }
            }
        }
        FixedMaps maps =
                new FixedMaps(gl, "lamp shadows", scene, atlas.size(), Sampling.SHADOW, ShadowCasters.Kind.ALL, tiles);
        Framebuffer all = maps.target.framebuffer();
        for (int level = 1; level < LampAtlas.LEVELS; level++) {
            all.copyDepthsTo(
                    all,
                    0,
                    0,
                    atlas.width(0),
                    atlas.height(0),
                    atlas.left(level, 0, 0),
                    atlas.bottom(level, 0, 0),
                    1 << level);
        }
        return maps;
    }

    /**
     * Returns the scene's depths from below and, mirrored beside them, from above. Without a backdrop they are empty.
     */
    public static FixedMaps ofHeights(Gl gl, GpuScene scene) {
        Bounds box = groundBox(scene);
        Matrix4f fromBelow = new Matrix4f()
                .mapXZY()
                .scale(new Vector3f(2).div(box.max().sub(box.min(), new Vector3f())))
                .translate(box.centre().negate());
        int edge = HEIGHT_MAP_EDGE;
        float texelWidth = (box.max().x() - box.min().x()) / edge;
        List<Tile> tiles = scene.lighting.environment().background() != Environment.Background.BACKDROP
                ? List.of()
                : List.of(
                        new Tile(fromBelow, 0, 0, edge, -1, texelWidth, null),
                        new Tile(
                                new Matrix4f().scaling(-1, 1, -1).mul(fromBelow), edge, 0, edge, -1, texelWidth, null));
        return new FixedMaps(
                gl,
                "heights",
                scene,
                new Size(2 * edge, edge),
                Sampling.TEXELS,
                ShadowCasters.Kind.EVERY_SURFACE,
                tiles);
    }

    /** Returns the box that the maps of heights cover, which is square from above. */
    public static Bounds groundBox(GpuScene scene) {
        Vector3f half =
                scene.bounds.max().sub(scene.bounds.min(), new Vector3f()).mul(0.5f);
        float reach = GROUND_SPAN * Math.max(0.5f * half.y, Math.max(half.x, half.z));
        half.set(reach, half.y + 0.01f * reach, reach);
        return new Bounds(scene.bounds.centre().sub(half), scene.bounds.centre().add(half));
    }

    /** A face's corners lie 55 degrees from its axis, and its tile is a little wider. */
    private static boolean shinesToward(Light lamp, int face) {
        float cos = (face < 3 ? -1 : 1) * lamp.direction().get(face % 3);
        return Math.acos(Math.max(-1, Math.min(1, cos)))
                < Math.acos(Math.max(-1, lamp.cosOuter())) + Math.toRadians(60);
    }

    @Override
    public void close() {
        target.close();
    }
}
