package wattframe.cost;

import wattframe.frame.Blend;
import wattframe.frame.FrameStats;

/**
 * Prices a view's counted work at a blend. The two prices are independent, so that clock control, which estimates from
 * operations, is not tested against its own figures on the simulated GPU.
 */
public interface WorkPrices {
    Operations operations(FrameStats view, Blend blend);

    Cycles cycles(FrameStats view, Blend blend);
}
