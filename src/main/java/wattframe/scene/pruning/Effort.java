package wattframe.scene.pruning;

/** How much work a ranking does. */
public enum Effort {
    /** Takes about a second for 30,000 splats. It is for generated scenes and tests. */
    QUICK(16, 2, 4, 0.6),
    FULL(128, 8, 20, 0.85);

    /** Above this many splats the work is cut, so that the time grows much more slowly than the scene. */
    private static final double SPLATS_AT_FULL_WORK = 400_000;

    private static final int SHORTEST_SIDE = 48;
    private static final int LONGEST_SIDE = 640;

    private final int views;
    private final int rounds;
    private final int viewsPerRound;
    private final double sidePerRootOfSplats;

    Effort(int views, int rounds, int viewsPerRound, double sidePerRootOfSplats) {
        this.views = views;
        this.rounds = rounds;
        this.viewsPerRound = viewsPerRound;
        this.sidePerRootOfSplats = sidePerRootOfSplats;
    }

    /** Returns how many different views there are. */
    int views(int splats) {
        return Math.max(QUICK.views, (int) Math.round(views * share(splats)));
    }

    /** Returns in how many rounds the splats that a level lacks are removed. The first level has the most to lose. */
    int rounds(int splats, int level) {
        int first = Math.max(QUICK.rounds, (int) Math.round(rounds * Math.sqrt(share(splats))));
        return level == 1 ? first : (first + 1) / 2;
    }

    int viewsPerRound(int splats) {
        return Math.max(QUICK.viewsPerRound, (int) Math.round(viewsPerRound * Math.sqrt(share(splats))));
    }

    /** Returns the side of a view, which has nearly as many samples as there are splats so that few are missed. */
    int side(int splats) {
        return (int) Math.max(SHORTEST_SIDE, Math.min(LONGEST_SIDE, sidePerRootOfSplats * Math.sqrt(splats)));
    }

    private static double share(int splats) {
        return Math.min(1, Math.pow(SPLATS_AT_FULL_WORK / splats, 0.65));
    }
}
