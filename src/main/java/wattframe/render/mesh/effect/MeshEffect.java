package wattframe.render.mesh.effect;

import java.util.ArrayList;
import java.util.List;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * Describes one effect. A subclass declares its parameters, passes and counters as fields, through the methods here,
 * and the space, the fingerprint, the statistics, the prices and the surveys all follow from those.
 */
public abstract class MeshEffect {
    public final List<Parameter> parameters = new ArrayList<>();
    public final String title;
    public final List<PassInfo> passes = new ArrayList<>();
    public final List<String> shaderFiles = new ArrayList<>();
    /** This channel of {@code coverage.frag} hints at the error of {@code mid}, and the next at that of {@code min}. */
    public final int hintChannel;

    final List<Work> counters = new ArrayList<>();
    final String name;
    final Effect.Kind kind;
    private int index;

    MeshEffect(String name, String title, Effect.Kind kind, int hintChannel) {
        this.name = name;
        this.title = title;
        this.kind = kind;
        this.hintChannel = hintChannel;
    }

    /** Returns its place in {@link Effects#SPACE}. */
    public final int index() {
        return index;
    }

    /** Returns the fragments that a level draws, as a share of the best level's. Zero means that it is off. */
    double fragmentShare(int level, Upscale upscale) {
        return 1;
    }

    /** Returns the share of the picture on which it shows. */
    public abstract double area(WorkCounts demand);

    /** Returns its draws, vertices and fragments, as the paper's networks take them. */
    public abstract Counts counts(WorkCounts work);

    final Parameter parameter(String parameterName, double max, double mid, double min) {
        parameters.add(new Parameter(name + "." + parameterName, max, mid, min));
        return parameters.get(parameters.size() - 1);
    }

    final PassInfo pass(PassInfo pass, String... shaders) {
        passes.add(pass);
        shaderFiles.addAll(List.of(shaders));
        return pass;
    }

    final Work counter(String counterName, Work.Scaling scaling) {
        counters.add(new Work(counterName, this, scaling));
        return counters.get(counters.size() - 1);
    }

    static Counts screenPasses(int passCount, double pixels) {
        return pixels == 0 ? Counts.NONE : new Counts(passCount, 3 * passCount, passCount * pixels);
    }

    final void number(int effectIndex, int firstCounterIndex) {
        index = effectIndex;
        for (int i = 0; i < counters.size(); i++) {
            counters.get(i).index = firstCounterIndex + i;
        }
    }

    final Effect asEffect(Upscale upscale) {
        return new Effect(
                name,
                kind,
                List.of(
                        new Effect.Level("max", fragmentShare(0, upscale)),
                        new Effect.Level("mid", fragmentShare(1, upscale)),
                        new Effect.Level("min", fragmentShare(2, upscale))));
    }
}
