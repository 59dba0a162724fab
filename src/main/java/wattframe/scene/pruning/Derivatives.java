package wattframe.scene.pruning;

/**
 * The layout of a splat's derivatives of half the squared error of a view. Those by opacity are by its logarithm, and
 * the curvatures are the diagonal of the Gauss-Newton matrix.
 */
final class Derivatives {
    /** An error in coverage counts this much beside one in a colour, so that an environment stays hidden. */
    static final float COVERAGE_WEIGHT = 2;

    /** Red, green and blue. */
    static final int BY_COLOUR = 0;

    static final int BY_OPACITY = 3;
    static final int COLOUR_CURVATURE = 4;

    /** This is also the squared change to the picture if the splat alone were removed. */
    static final int OPACITY_CURVATURE = 5;

    static final int STRIDE = 6;

    private Derivatives() {}
}
