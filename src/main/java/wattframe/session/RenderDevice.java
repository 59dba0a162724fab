package wattframe.session;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.Device;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockController;
import wattframe.clocks.ClockStore;
import wattframe.engine.MeteredRenderer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.GpuTimeMeter;
import wattframe.meter.PowerMeter;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.window.Context;

/** A GPU with a meter and a renderer open on it. */
public final class RenderDevice implements AutoCloseable {
    private static final Size FIRST_SIZE = new Size(64, 64);

    final Installation installation;
    final Progress progress;
    private final Owner owner;
    private final MeteredRenderer renderer;
    private final long seed;

    RenderDevice(
            Installation installation, Gl gl, Supplier<PowerMeter> meter, long seed, Owner owner, Progress progress) {
        this.installation = installation;
        this.progress = progress;
        this.owner = owner;
        this.seed = seed;
        renderer = owner.closeIfThrown(() -> owner.own(
                new MeteredRenderer(gl, installation.backend(), FIRST_SIZE, owner.own(meter.get()), progress)));
    }

    /** Opens the device of a context that the caller keeps, such as a window's. */
    public static RenderDevice on(Gl gl, Installation installation, DeviceOptions options, Progress progress) {
        return open(gl, installation, options, new Owner(), progress);
    }

    public static RenderDevice offscreen(Installation installation, DeviceOptions options, Progress progress) {
        Owner owner = new Owner();
        return open(owner.own(Context.offscreen(options.gpu())).gl(), installation, options, owner, progress);
    }

    /** Opens a device for the work that measures CPU time, and so has no choice of meter. */
    public static RenderDevice onCpuTime(Installation installation, @Nullable String gpu, Progress progress) {
        Owner owner = new Owner();
        return new RenderDevice(
                installation, owner.own(Context.offscreen(gpu)).gl(), CpuTimeMeter::new, 0, owner, progress);
    }

    private static RenderDevice open(
            Gl gl, Installation installation, DeviceOptions options, Owner owner, Progress progress) {
        progress.note("Rendering on " + gl.renderer() + ".");
        return new RenderDevice(
                installation,
                gl,
                () -> {
                    MeterChoice choice =
                            MeterChoice.on(gl, installation.backend().prices(), options.tdpWatts(), options.seed());
                    if (options.gpu() == null) {
                        choice.noteFasterGpu(progress);
                    }
                    PowerMeter meter = choice.open(options.meter(), progress);
                    progress.note("Watts are " + meter.kind().label() + " by " + meter.name() + ": "
                            + meter.description() + ".");
                    if (options.tdpWatts() != null && !meter.name().equals(GpuTimeMeter.NAME)) {
                        progress.note("warning: --tdp has no effect, since only the gpu-time meter uses it.");
                    }
                    return meter;
                },
                options.seed(),
                owner,
                progress);
    }

    public MeteredRenderer renderer() {
        return renderer;
    }

    /** Returns this device's profile, or null if it has none that can be used. */
    public @Nullable Profile findProfile() {
        return installation.profiles().find(Device.of(renderer), progress).orElse(null);
    }

    /** Does the same, and tells how to get one if there is none. */
    public @Nullable Profile findProfileOrAdvise(Scene scene) {
        Profile profile = findProfile();
        if (profile == null) {
            progress.note("Starting on the shipped model; 'wattframe calibrate"
                    + (scene.splats() == null ? "" : " --splats") + "' fits one to this device in two minutes."
                    + " Give it the same --gpu, --meter and --upscale, if any.");
        }
        return profile;
    }

    public Profile calibrate(Calibration.Effort effort) {
        return new Calibration(renderer, seed, effort, progress).run(installation.profiles());
    }

    /** Opens a profile's models or, without one, the shipped ones. The caller closes them. */
    public Models openModels(@Nullable Profile profile) {
        return new Models(
                renderer.space(), installation.models(renderer.backend().name()), profile);
    }

    /** Returns the name that its clock grid and profile are stored under. */
    public String clockProfileName() {
        return ClockStore.deviceName(renderer.meter(), renderer.gl().renderer());
    }

    /** The controller is closed with the device. */
    public ClockController openClocks(double framesPerSecond, boolean manage) {
        return owner.own(ClockController.open(
                renderer.meter(),
                renderer.gl().renderer(),
                renderer.backend().prices(),
                framesPerSecond,
                installation.clocks(),
                manage,
                progress));
    }

    @Override
    public void close() {
        owner.close();
    }
}
