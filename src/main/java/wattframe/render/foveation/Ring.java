package wattframe.render.foveation;

import wattframe.gl.Program;
import wattframe.image.Size;
import wattframe.render.Zone;

/**
 * Neighbouring regions in which an effect has one level, so that one draw serves them.
 *
 * @param end the first region that is not part of it
 */
record Ring(RingMesh mesh, Gaze gaze, double level, int first, int end) implements Zone {
    @Override
    public String vertexShader() {
        return "foveated/ring.vert";
    }

    @Override
    public String maskShader() {
        return "foveated/ring_zone.glsl";
    }

    @Override
    public void draw(Program program, Size outputSize) {
        gaze.setOn(program, outputSize);
        mesh.draw(program, this);
    }
}
