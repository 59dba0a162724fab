package wattframe.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.gl.RenderTarget;
import wattframe.image.Size;

/** Changes how a view is drawn, without the backend's knowing why. Foveation is one. An extension is immutable. */
public interface ViewExtension {
    ViewExtension NONE = new ViewExtension() {};

    /** Returns the levels of the best part of the picture, which the passes without zones are drawn at. */
    default Blend baseBlend(Blend requested) {
        return requested;
    }

    /** Returns the zones of an effect, each to be laid over the one before, or none for the whole picture. */
    default List<Zone> zones(int effect, Blend requested) {
        return List.of();
    }

    /** Returns the same as {@link #zones} for a backend that chooses by the point, or null for the whole picture. */
    default @Nullable LevelField levelField(int effect, Blend requested, Size size) {
        return null;
    }

    /** Returns what is shown, which is valid until the next call. Error is measured before this step. */
    default RenderTarget postProcess(RenderTarget picture) {
        return picture;
    }

    default Operations postProcessPerPixel() {
        return Operations.NONE;
    }
}
