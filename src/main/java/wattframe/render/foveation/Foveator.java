package wattframe.render.foveation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.gl.RenderTarget;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.LevelField;
import wattframe.render.ViewExtension;
import wattframe.render.Zone;
import wattframe.render.view.Viewport;

/** Puts a plan and a gaze into force on a viewport, and owns what that needs on the GPU. */
public final class Foveator implements AutoCloseable {
    private static final Operations RECOLOURED_PIXEL = new Operations(95, 8, 8);

    private final Viewport viewport;
    private final RingMesh ringMesh;
    private @Nullable ColourPass colourPass;
    private Foveation plan;
    private Gaze gaze;

    /** It starts with no foveation. */
    public Foveator(Viewport viewport, Gaze gaze) {
        this.viewport = viewport;
        this.gaze = gaze;
        plan = Foveation.none(viewport.space());
        ringMesh = new RingMesh(viewport.gl());
    }

    public Viewport viewport() {
        return viewport;
    }

    public Foveation plan() {
        return plan;
    }

    public Gaze gaze() {
        return gaze;
    }

    public void apply(Foveation next) {
        plan = next;
        viewport.extend(extension(next, gaze));
    }

    ViewExtension extension(Foveation under, Gaze at) {
        return under.isNone() ? ViewExtension.NONE : new Extension(this, under, at);
    }

    public void lookAt(Gaze next) {
        gaze = next;
        apply(plan);
    }

    /** Draws each input from nothing at the best setting under a plan, and reads the pictures back. */
    public List<Image> pictures(Foveation under, List<FrameInput> inputs) {
        apply(under);
        return inputs.stream()
                .map(input -> {
                    viewport.renderAndWait(input, viewport.space().best().asBlend());
                    return viewport.output().readImage();
                })
                .toList();
    }

    private RenderTarget recolour(RenderTarget picture, Foveation under, Gaze at) {
        if (colourPass == null || !colourPass.shown.size().equals(picture.size())) {
            closeColourPass();
            colourPass = new ColourPass(viewport.gl(), viewport.shaders(), picture.size());
        }
        colourPass.draw(picture.texture(), under, at);
        return colourPass.shown;
    }

    private void closeColourPass() {
        if (colourPass != null) {
            colourPass.close();
            colourPass = null;
        }
    }

    private record Extension(Foveator foveator, Foveation plan, Gaze gaze) implements ViewExtension {
        @Override
        public Blend baseBlend(Blend requested) {
            return plan.in(0, requested);
        }

        /** The outermost ring comes first, so that a better ring is laid over a cheaper one. */
        @Override
        public List<Zone> zones(int effect, Blend requested) {
            List<Zone> rings = new ArrayList<>();
            int end = Gaze.REGIONS;
            for (int region = end - 1; region >= 0; region--) {
                double level = plan.in(region, requested).level(effect);
                if (region == 0 || plan.in(region - 1, requested).level(effect) != level) {
                    rings.add(new Ring(foveator.ringMesh, gaze, level, region, end));
                    end = region;
                }
            }
            return rings.size() > 1 ? rings : List.of();
        }

        @Override
        public @Nullable LevelField levelField(int effect, Blend requested, Size size) {
            double[] levels = IntStream.range(0, Gaze.REGIONS)
                    .mapToDouble(region -> plan.in(region, requested).level(effect))
                    .toArray();
            return levels[0] == levels[Gaze.REGIONS - 1] ? null : new RegionLevels(levels, gaze, size);
        }

        @Override
        public RenderTarget postProcess(RenderTarget picture) {
            return plan.recolours() ? foveator.recolour(picture, plan, gaze) : picture;
        }

        @Override
        public Operations postProcessPerPixel() {
            return plan.recolours() ? RECOLOURED_PIXEL : Operations.NONE;
        }
    }

    @Override
    public void close() {
        viewport.extend(ViewExtension.NONE);
        closeColourPass();
        ringMesh.close();
    }
}
