package wattframe.render;

import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.image.Size;

/** A part of the picture in which an effect has a level of its own. */
public interface Zone {
    double level();

    String vertexShader();

    /** Names the file that defines the functions which {@code common/zone.glsl} declares. */
    String maskShader();

    /** Covers the zone with a program that is in use, and was built from its two shaders. */
    void draw(Program program, Size outputSize);

    /** The whole picture. */
    record Whole(double level, Shaders shaders) implements Zone {
        @Override
        public String vertexShader() {
            return "screen.vert";
        }

        @Override
        public String maskShader() {
            return "common/whole_zone.glsl";
        }

        @Override
        public void draw(Program program, Size outputSize) {
            shaders.drawScreen();
        }
    }
}
