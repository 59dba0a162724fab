package wattframe.render.mesh.shadow;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.RenderTarget;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Light;

/** One view's {@link FixedMaps}. If anything moves, it has a copy of them, over which the moving casters are drawn. */
public final class PosedMaps implements AutoCloseable {
    static final long NO_POSE = -1;

    private final FixedMaps fixed;
    private final ScenePose pose;
    private final ShadowCasters casters;
    private final @Nullable RenderTarget copy;

    /** This has the version of the pose that each tile shows. */
    private final long[] versions;

    /** These tiles differ from the fixed ones. */
    private final BitSet covered = new BitSet();

    private final BitSet outdated = new BitSet();

    public PosedMaps(Gl gl, GpuScene scene, ScenePose pose, FixedMaps fixed) {
        this.fixed = fixed;
        this.pose = pose;
        casters = new ShadowCasters(scene, pose);
        versions = new long[fixed.tiles.size()];
        reset();
        Size size = fixed.target.size();
        copy = scene.moves() && versions.length > 0
                ? RenderTarget.create(gl, "posed depths", Format.DEPTH16, size, fixed.sampling)
                : null;
        if (copy != null) {
            fixed.target.framebuffer().copyDepthsTo(copy.framebuffer(), 0, 0, size.width(), size.height());
        }
    }

    public Texture texture() {
        return (copy == null ? fixed.target : copy).texture();
    }

    /** Returns the maps of what stands still, in which every level shows the same casters. */
    public Texture fixedTexture() {
        return fixed.target.texture();
    }

    public boolean isEmpty() {
        return versions.length == 0;
    }

    public void reset() {
        Arrays.fill(versions, NO_POSE);
    }

    /** Brings the tiles that a view reads at a level up to date with the pose. */
    public void update(int level, ViewFrustum view, Slice slice, WorkCounter counter) {
        if (copy == null) {
            return;
        }
        outdated.clear();
        for (int i = slice.index(); i < versions.length; i += slice.count()) {
            FixedMaps.Tile tile = fixed.tiles.get(i);
            Light lamp = tile.lamp();
            boolean read = (tile.level() < 0 || tile.level() == level)
                    && (lamp == null || view.mayShow(lamp.position(), lamp.range()));
            long wanted = read ? pose.version() : NO_POSE;
            if (covered.get(i) && !(read && versions[i] == wanted)) {
                covered.clear(i);
                counter.add(SHADOWS.copiedTexels, tile.edge() * tile.edge());
                fixed.target
                        .framebuffer()
                        .copyDepthsTo(copy.framebuffer(), tile.left(), tile.bottom(), tile.edge(), tile.edge());
            }
            outdated.set(i, read && versions[i] != wanted);
            versions[i] = wanted;
        }
        for (int i = outdated.nextSetBit(0); i >= 0; i = outdated.nextSetBit(i + 1)) {
            FixedMaps.Tile tile = fixed.tiles.get(i);
            casters.gather(tile.clipFromWorld(), fixed.kind, tile.texelWidth(), tile.lamp());
            if (casters.list.size() > 0) {
                covered.set(i);
                tile.draw(casters, copy.framebuffer(), counter);
            }
        }
        casters.stopCounting(counter);
    }

    @Override
    public void close() {
        if (copy != null) {
            copy.close();
        }
    }
}
