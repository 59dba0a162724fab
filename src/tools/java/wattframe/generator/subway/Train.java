package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import wattframe.generator.kit.Assembly;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Track;

/** Two carriages between two cabs, and their minute: they roll in, wait, leave, and come round again. */
final class Train {
    private static final double FRONT = 8;
    private static final int CARRIAGES = 2;
    private static final double COUPLING = 0.3;
    private static final float LOOP_SECONDS = 60;
    private static final float STOPS_AT = 5;
    private static final float LEAVES_AT = 18;

    /** This is in metres a second squared, for braking and for pulling away. */
    private static final float ACCELERATION = 0.56f;

    /**
     * The train is this far from its stop when it is wholly inside the tunnel before the station, and the one after.
     */
    private static final float BEFORE = 33;

    private static final float AFTER = 42;

    private Train() {}

    static void addTo(Assembly subway) {
        Assembly carriage = Carriage.build();
        Assembly cab = Cab.build();
        Assembly train = new Assembly();
        for (int i = 0; i < CARRIAGES; i++) {
            train.add(carriage, at(0, 0, -Carriage.LENGTH / 2 - i * (Carriage.LENGTH + COUPLING)));
        }
        train.add(cab)
                .add(
                        cab,
                        at(0, 0, COUPLING - CARRIAGES * (Carriage.LENGTH + COUPLING))
                                .rotateY(degrees(180)));
        subway.addMoving(
                train, new Assembly.Mover(at(Plan.TRACK_CENTRE, 0, FRONT), Channel.Property.TRANSLATION, timetable()));
    }

    /** A cubic key holds a steady acceleration exactly. */
    private static Track timetable() {
        float leaving = (float) Math.sqrt(2 * AFTER / ACCELERATION);
        float arriving = (float) Math.sqrt(2 * BEFORE / ACCELERATION);
        float appears = LOOP_SECONDS + STOPS_AT - arriving;
        float start = -ACCELERATION * STOPS_AT * STOPS_AT / 2;
        // Each has its time, the speed into it, its place along the track, and the speed out of it.
        float[][] keys = {
            {0, 0, start, ACCELERATION * STOPS_AT},
            {STOPS_AT, 0, 0, 0},
            {LEAVES_AT, 0, 0, 0},
            {LEAVES_AT + leaving, ACCELERATION * leaving, AFTER, 0},
            // It goes back to the first tunnel between two times that floats can only just tell apart.
            {Math.nextDown(appears), 0, AFTER, 0},
            {appears, 0, -BEFORE, ACCELERATION * arriving},
            {LOOP_SECONDS, ACCELERATION * STOPS_AT, start, 0}
        };
        float[] times = new float[keys.length];
        float[] values = new float[9 * keys.length];
        for (int key = 0; key < keys.length; key++) {
            times[key] = keys[key][0];
            for (int part = 0; part < 3; part++) {
                values[9 * key + 3 * part + 2] = keys[key][1 + part];
            }
        }
        return new Track(times, values, Track.Interpolation.CUBIC);
    }
}
