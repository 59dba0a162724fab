package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Optimisation;

/** Draws what the shadow maps lack. */
public final class ShadowPass implements Pass {
    @Override
    public PassInfo info() {
        return SHADOWS.pass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.scene.lighting.sun() != null || !frame.lampShadows.isEmpty() || frame.groundShadow.exists();
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        if (slice.isFirst() && !frame.scene.uses(Optimisation.SHADOW_CACHE)) {
            frame.resetShadows();
        }
        double level = frame.level(SHADOWS);
        if (frame.scene.lighting.sun() != null) {
            frame.shadows.draw(SHADOWS.resolution(level), slice, frame.counter);
        }
        frame.lampShadows.update(SHADOWS.wholeLevel(level), frame.view, slice, frame.counter);
        if (slice.isFirst()) {
            frame.groundShadow.update(level, frame.view, frame.counter);
        }
        // Which map the other passes read is known only now.
        frame.uploadUniforms();
    }
}
