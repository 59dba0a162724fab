package wattframe.render.foveation;

import java.util.List;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.gl.Texture;
import wattframe.image.Size;

/**
 * Moves each pixel the way that saves the panel most for the least difference. How far depends on the whole region,
 * which is sampled first, so that a dark view and a bright one differ from their originals by the same amount.
 */
final class ColourPass implements AutoCloseable {
    /** The grid is a power of two each way, so that its last mipmap is its mean. */
    private static final Size GRID = new Size(32, 16);
    /** The ramp is as wide as the narrowest region, since a step in colour shows more than one in detail. */
    private static final double RAMP_DEGREES = 6;

    private final Shaders shaders;
    private final Owner owner = new Owner();
    private final Program survey;
    private final Program shift;
    private final Texture squares;
    private final Texture areas;
    private final Framebuffer grid;
    final RenderTarget shown;

    ColourPass(Gl gl, Shaders shaders, Size size) {
        this.shaders = shaders;
        survey = shaders.screen("foveated/colour_survey.frag");
        shift = shaders.program("foveated/colour.vert", "foveated/colour.frag", List.of());
        squares = owner.own(Texture.blank(gl, "squared shifts", Format.RGBA32F, GRID, Sampling.NEAREST_MIPMAP));
        areas = owner.own(Texture.blank(gl, "region areas", Format.RGBA32F, GRID, Sampling.NEAREST_MIPMAP));
        squares.generateMipmaps();
        areas.generateMipmaps();
        grid = owner.own(Framebuffer.of(gl, "colour survey", squares, areas));
        shown = owner.own(RenderTarget.create(gl, "recoloured", Format.RGBA8, size, Sampling.BILINEAR));
    }

    void draw(Texture picture, Foveation foveation, Gaze gaze) {
        Pipeline.OVERWRITE.apply();
        grid.bind();
        prepare(survey, picture, foveation, gaze);
        survey.set("gridSize", GRID.width(), GRID.height());
        shaders.drawScreen();
        shown.framebuffer().bind();
        squares.generateMipmaps();
        areas.generateMipmaps();
        prepare(shift, picture, foveation, gaze);
        shift.bind("squaredShifts", squares);
        shift.bind("regionAreas", areas);
        List<Double> shifts = foveation.shifts();
        shift.set(
                "wantedShifts",
                shifts.get(0).floatValue(),
                shifts.get(1).floatValue(),
                shifts.get(2).floatValue(),
                shifts.get(3).floatValue());
        setCosines(shift, "rampCosines", RAMP_DEGREES);
        shaders.drawScreen();
    }

    private static void prepare(Program program, Texture picture, Foveation foveation, Gaze gaze) {
        program.use();
        program.bind("displayBuffer", picture);
        program.set("channelWatts", foveation.channelWatts());
        gaze.setOn(program, picture.size());
        setCosines(program, "startCosines", 0);
    }

    private static void setCosines(Program program, String name, double beyondDegrees) {
        program.set(
                name, Gaze.cosine(1, beyondDegrees), Gaze.cosine(2, beyondDegrees), Gaze.cosine(3, beyondDegrees), 0);
    }

    @Override
    public void close() {
        owner.close();
    }
}
