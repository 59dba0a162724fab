package wattframe.meter;

import wattframe.cost.Operations;

/**
 * What a frame did beyond drawing its blend over the whole picture.
 *
 * @param referenceShare the part of a reference frame that was drawn with it
 * @param operations all the rest, which is negative where zones saved work
 */
public record ExtraWork(double referenceShare, Operations operations) {
    public static final ExtraWork NONE = new ExtraWork(0, Operations.NONE);

    public static ExtraWork reference(double share) {
        return share == 0 ? NONE : new ExtraWork(share, Operations.NONE);
    }

    public ExtraWork plus(double count, Operations each) {
        return each.equals(Operations.NONE) ? this : new ExtraWork(referenceShare, operations.plus(count, each));
    }
}
