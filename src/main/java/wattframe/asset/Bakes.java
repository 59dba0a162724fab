package wattframe.asset;

import wattframe.asset.lighting.BounceStore;
import wattframe.asset.ranking.RankingStore;
import wattframe.scene.Scene;
import wattframe.task.Progress;

/** The work on a scene that is too slow to wait for, and is kept: bounced light, and the ranking of splats. */
public record Bakes(BounceStore bounces, RankingStore rankings) {
    public static final Bakes KEEPING_NOTHING = new Bakes(BounceStore.KEEPING_NOTHING, RankingStore.KEEPING_NOTHING);

    public static boolean areAwaitedBy(Scene scene) {
        return BounceStore.awaitsBake(scene) || RankingStore.awaitsRanking(scene);
    }

    /** Returns the scene with whatever it awaits that was made before. */
    public Scene withKept(Scene scene) {
        return rankings.withKeptRanking(bounces.withKeptLight(scene));
    }

    /** Makes whatever the scene awaits, which takes from seconds to minutes. */
    public Scene bake(Scene scene, Progress progress) {
        return rankings.withRanking(bounces.withLight(scene, progress), progress);
    }
}
