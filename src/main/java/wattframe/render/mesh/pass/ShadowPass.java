package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Optimisation;

/** Draws what the sun's shadow map lacks. */
public final class ShadowPass implements Pass {
    @Override
    public PassInfo info() {
        return SHADOWS.pass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.scene.lighting.sun() != null;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        if (slice.isFirst() && !frame.scene.uses(Optimisation.SHADOW_CACHE)) {
            frame.shadows.reset();
        }
        frame.shadows.draw(SHADOWS.resolution(frame.level(SHADOWS)), slice, frame.counter);
        // Which map the other passes read is known only now.
        frame.uploadUniforms();
    }
}
