package wattframe.render.mesh.stats;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.gl.Query;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.render.mesh.effect.Work;

/** The fragments of a run of draws: those that were written and, where the driver says, all that were shaded. */
final class FragmentCount implements AutoCloseable {

    private final Query written;
    private final @Nullable Query invoked;
    private final int[] perFragment = new int[Effects.COUNTERS.size()];
    private @Nullable MeshEffect zonedEffect;
    private double zoneLevel;

    FragmentCount(Gl gl) {
        written = Query.fragments(gl);
        invoked = Query.fragmentInvocations(gl);
    }

    void begin() {
        Arrays.fill(perFragment, 0);
        zonedEffect = null;
        written.begin();
        if (invoked != null) {
            invoked.begin();
        }
    }

    void credit(Work work, int amount) {
        perFragment[work.index()] = amount;
    }

    void placeIn(MeshEffect effect, double level) {
        zonedEffect = effect;
        zoneLevel = level;
    }

    void end() {
        written.end();
        if (invoked != null) {
            invoked.end();
        }
    }

    void addTo(double[] totals, Map<MeshEffect, double[]> zonePixels) {
        long fragments = written.result();
        long invocations = invoked == null ? fragments : invoked.result();
        for (int i = 0; i < totals.length; i++) {
            totals[i] +=
                    (double) perFragment[i] * (Effects.COUNTERS.get(i).countsInvocations() ? invocations : fragments);
        }
        if (zonedEffect != null) {
            // A zone between two levels is shared between them.
            double[] pixels = zonePixels.computeIfAbsent(zonedEffect, effect -> new double[3]);
            for (int level = 0; level < pixels.length; level++) {
                pixels[level] += fragments * Math.max(0, 1 - Math.abs(zoneLevel - level));
            }
        }
    }

    @Override
    public void close() {
        written.close();
        if (invoked != null) {
            invoked.close();
        }
    }
}
