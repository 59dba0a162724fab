package wattframe.cost;

/**
 * The clock cycles that the simulated GPU spends on a frame.
 *
 * @param streaming the part of the pixels' cycles that does little but move data
 */
public record Cycles(double geometry, double pixels, double streaming) {}
