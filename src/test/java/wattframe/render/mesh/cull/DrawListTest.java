package wattframe.render.mesh.cull;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DrawListTest {
    @Property(seed = "7", tries = 20)
    void lowerRanksComeFirstAndEqualOnesKeepTheirOrder(@ForAll long seed) {
        Random random = new Random(seed);
        int[] ranks = random.ints(random.nextInt(3000), 0, 1 << (1 + random.nextInt(DrawList.RANK_BITS)))
                .toArray();
        DrawList list = new DrawList();
        for (int i = 0; i < ranks.length; i++) {
            list.add(ranks[i], i, 0);
        }
        list.sort();
        assertThat(IntStream.range(0, list.size()).map(list::drawableAt).boxed().toList())
                .isEqualTo(IntStream.range(0, ranks.length)
                        .boxed()
                        .sorted(Comparator.comparingInt(i -> ranks[i]))
                        .toList());
    }
}
