package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADING;

import java.util.List;
import java.util.stream.Stream;
import wattframe.gl.Framebuffer;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.image.Size;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** Samples contact occlusion at half the size each way, and filters it. Base shading dims its ambient light by it. */
public final class ContactPass implements Pass {
    private final MeshShaders shaders;

    /** There is one for each model that has contact occlusion, since a loop of known length is unrolled. */
    private final List<Program> samplers;

    private final Program filter;

    public ContactPass(MeshShaders shaders) {
        this.shaders = shaders;
        samplers = Stream.of(0, 1)
                .map(model -> shaders.screen("contact.frag", "SAMPLES " + (int) SHADING.contactSamples.at(model)))
                .toList();
        filter = shaders.screen("contact_filter.frag");
    }

    @Override
    public PassInfo info() {
        return SHADING.contactPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return SHADING.contactWeight.at(frame.level(SHADING)) > 0 && isRead(frame);
    }

    @Override
    public void countDemand(Frame frame) {
        if (isRead(frame)) {
            frame.counter.add(SHADING.contactPixels, frame.visible.surfaces.share() * frame.renderSize.pixels() / 4.0);
        }
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        Pipeline.OVERWRITE.apply();
        if (slice.isFirst()) {
            drawInto(frame.targets.contactSamples.framebuffer(), frame);
            Program program = samplers.get(SHADING.model(frame.level(SHADING)));
            program.use();
            frame.targets.bindGBuffer(program);
            shaders.drawScreen();
        }
        if (slice.isLast()) {
            drawInto(frame.targets.contact.framebuffer(), frame);
            filter.use();
            filter.bind("contactSamples", frame.targets.contactSamples.texture());
            shaders.drawScreen();
        }
    }

    private static boolean isRead(Frame frame) {
        return frame.visible.shows(Stencil.DIELECTRIC | Stencil.COATED);
    }

    private static void drawInto(Framebuffer target, Frame frame) {
        Size size = frame.renderSize.inBlocksOf(2);
        target.bind(size);
        target.clearColour(0);
        frame.visible.surfaces.limit(target, size, 0, size.width(), Slice.WHOLE);
    }
}
