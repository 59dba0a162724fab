package wattframe.asset.lighting;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.scene.trace.Directions;
import wattframe.scene.trace.Hit;
import wattframe.task.Progress;

/**
 * Finds the ambient light in a building: the sky, what glows, and all light that has bounced. The sun's and the lamps'
 * direct light is left to the renderer.
 *
 * <p>Each probe casts its rays once. The surfaces that they meet are gathered into patches, and light then passes from
 * patches to probes and back, a bounce at a time, with no more rays.
 */
final class ProbeBake {
    static final int PROBES = 24_000;

    private static final int RAYS = 96;
    private static final int EMITTER_SAMPLES = 24;
    private static final int BOUNCES = 16;
    private static final int SMOOTHINGS = 2;
    private static final int PROGRESS_STEPS = 50;
    private static final int NO_PATCH = -1;

    /** Each cell has patches for its eight corners, and for the six ways that a surface can face. */
    private static final int PATCHES_PER_CELL = 8 * 6;

    /** Neighbouring probes take different sets, so that smoothing them adds up to many more rays. */
    private static final List<List<Vector3f>> RAY_SETS = IntStream.range(0, 61)
            .mapToObj(set -> Directions.sphere(RAYS)
                    .map(ray -> ray.rotateY(2.4f * set).rotateX(1.1f * set).rotateZ(0.7f * set))
                    .toList())
            .toList();

    /** A probe from which this share of the rising rays escape is outdoors. Beside an outer wall, half do. */
    private static final float OUTDOORS = 0.4f;

    /** The few rays that met a panorama's sun would leave blotches. */
    private static final Vector3fc BRIGHTEST_SKY = new Vector3f(12);

    /** In the even light that fills a dark room, a surface so many cells away shuts out none. */
    private static final float FILL_REACH = 4;

    private final Scene source;
    private final TracedScene scene;
    private final Emitters emitters;
    private final ProbeLayout layout;
    private final ProbeField unbounced;
    private final ProbeField fill;
    private final boolean[] outdoors;

    /** This has the patch that each ray of each probe meets. */
    private final int[] patchesMet;

    /** One point stands for the patch. */
    private record Patch(Hit hit, Vector3fc albedo, Vector3fc direct) {}

    private ProbeBake(Scene source, int probes) {
        this.source = source;
        Bounds bounds = source.bounds();
        scene = new TracedScene(
                source.instances().stream()
                        .filter(each -> each.motion() == null)
                        .toList(),
                bounds);
        emitters = new Emitters(scene.instances);
        layout = ProbeLayout.around(new Vector3f(source.camera().eye()), scene, bounds, probes);
        unbounced = ProbeField.dark(layout);
        fill = ProbeField.dark(layout);
        outdoors = new boolean[layout.count()];
        patchesMet = new int[RAYS * layout.count()];
    }

    /** The same scene always gives the same grid. */
    static ProbeGrid of(Scene scene, int probes, Progress progress) {
        try (Progress.Bar bar = progress.start("Bouncing light", PROGRESS_STEPS + BOUNCES)) {
            return new ProbeBake(scene, probes).run(bar);
        }
    }

    private ProbeGrid run(Progress.Bar bar) {
        for (int step = 0; step < PROGRESS_STEPS; step++) {
            IntStream.range(step * layout.count() / PROGRESS_STEPS, (step + 1) * layout.count() / PROGRESS_STEPS)
                    .parallel()
                    .forEach(this::castRays);
            bar.step();
        }
        ProbeNeighbours neighbours =
                ProbeNeighbours.of(layout, scene, new Vector3f(source.camera().eye()), probe -> outdoors[probe]);
        List<Patch> patches = numberPatches();
        ProbeField light = unbounced;
        for (int bounce = 0; bounce < BOUNCES; bounce++) {
            light = bounced(light.averaged(neighbours.standIns()), patches);
            bar.step();
        }
        return AmbientLevel.adapted(
                        smoothed(light, neighbours),
                        smoothed(fill, neighbours),
                        scene.seenBy(source.camera()),
                        source.lighting().environment().intensity())
                .asGrid();
    }

    /** A ray and a drawn point may each find an emitter, so they share it by the balance heuristic (Veach 1995). */
    private void castRays(int probe) {
        Vector3f from = layout.position(probe);
        float rayDensity = RAYS / (4 * (float) Math.PI);
        Environment environment = source.lighting().environment();
        int escaped = 0;
        for (int i = 0; i < RAYS; i++) {
            Vector3fc ray = ray(probe, i);
            Hit hit = scene.cast(from, ray);
            patchesMet[RAYS * probe + i] = hit == null ? NO_PATCH : patchOf(hit);
            if (hit == null) {
                escaped += ray.y() > 0 ? 1 : 0;
                unbounced.add(probe, environment.radianceFrom(ray).min(BRIGHTEST_SKY), ray, 1f / RAYS);
            } else {
                float density = EMITTER_SAMPLES
                        * emitters.density(
                                from,
                                hit.position(),
                                hit.normal(),
                                hit.instance().material());
                unbounced.add(probe, hit.emission(), ray, rayDensity / (rayDensity + density) / RAYS);
            }
            float openness = hit == null ? 1 : Math.min(1, 0.2f + hit.distance() / (FILL_REACH * layout.cellSize()));
            fill.add(probe, new Vector3f(openness), ray, 1f / RAYS);
        }
        outdoors[probe] = escaped > OUTDOORS * RAYS / 2;
        SplittableRandom random = new SplittableRandom(probe);
        for (int i = 0; i < EMITTER_SAMPLES; i++) {
            Emitters.Sample sample = emitters.sample(from, (i + random.nextDouble()) / EMITTER_SAMPLES, random);
            if (sample != null && sample.density() > 0 && scene.isClear(from, sample.position())) {
                Vector3f toward = sample.position().sub(from, new Vector3f()).normalize();
                unbounced.add(
                        probe,
                        sample.radiance(),
                        toward,
                        rayDensity / (rayDensity + EMITTER_SAMPLES * sample.density()) / RAYS);
            }
        }
    }

    private int patchOf(Hit hit) {
        int probe = layout.nearest(hit.position());
        Vector3f offset = hit.position().sub(layout.position(probe), new Vector3f());
        int axis = hit.normal().maxComponent();
        int corner = (offset.x > 0 ? 1 : 0) + (offset.y > 0 ? 2 : 0) + (offset.z > 0 ? 4 : 0);
        return PATCHES_PER_CELL * probe + 6 * corner + 2 * axis + (hit.normal().get(axis) > 0 ? 1 : 0);
    }

    /** Numbers the patches that rays met from zero, and lights each where one of those rays met it. */
    private List<Patch> numberPatches() {
        int[] numbers = new int[PATCHES_PER_CELL * layout.count()];
        Arrays.fill(numbers, NO_PATCH);
        IntStream.Builder firstRays = IntStream.builder();
        for (int ray = 0, count = 0; ray < patchesMet.length; ray++) {
            int patch = patchesMet[ray];
            if (patch != NO_PATCH && numbers[patch] == NO_PATCH) {
                numbers[patch] = count++;
                firstRays.add(ray);
            }
            patchesMet[ray] = patch == NO_PATCH ? NO_PATCH : numbers[patch];
        }
        Lighting lighting = source.lighting();
        return firstRays
                .build()
                .parallel()
                .mapToObj(ray ->
                        Objects.requireNonNull(scene.cast(layout.position(ray / RAYS), ray(ray / RAYS, ray % RAYS))))
                .map(hit -> new Patch(hit, hit.albedo(), scene.directLight(hit, lighting.sun(), lighting.lights())))
                .toList();
    }

    private ProbeField bounced(ProbeField before, List<Patch> patches) {
        Vector3f[] radiances = patches.parallelStream()
                .map(patch -> before.onSurface(patch.hit()).add(patch.direct()).mul(patch.albedo()))
                .toArray(Vector3f[]::new);
        ProbeField after = unbounced.copy();
        IntStream.range(0, layout.count()).parallel().forEach(probe -> {
            for (int i = 0; i < RAYS; i++) {
                int patch = patchesMet[RAYS * probe + i];
                if (patch != NO_PATCH) {
                    after.add(probe, radiances[patch], ray(probe, i), 1f / RAYS);
                }
            }
        });
        return after;
    }

    private static ProbeField smoothed(ProbeField noisy, ProbeNeighbours neighbours) {
        ProbeField field = noisy;
        for (int i = 0; i < SMOOTHINGS; i++) {
            field = field.averaged(neighbours.inSight());
        }
        return field.averaged(neighbours.standIns());
    }

    private static Vector3fc ray(int probe, int index) {
        return RAY_SETS.get(probe % RAY_SETS.size()).get(index);
    }
}
