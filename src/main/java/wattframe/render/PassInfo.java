package wattframe.render;

import java.util.List;
import java.util.Optional;

/**
 * A pass as surveys know it. They store these, and add up a setting's cost from its passes'.
 *
 * @param effects those whose levels it depends on; a survey times every combination of them
 * @param switches those of which only being on or off changes its cost
 * @param perView whether its cost depends on what is in view
 * @param referenceSlices how many frames a reference spreads it over, in rough proportion to its cost
 */
public record PassInfo(String name, List<String> effects, List<String> switches, boolean perView, int referenceSlices) {
    public static PassInfo of(String name, int referenceSlices, String... effects) {
        return new PassInfo(name, List.of(effects), List.of(), true, referenceSlices);
    }

    /** Returns the first pass that costs the same on every view, whose time therefore shows the device's speed. */
    public static Optional<PassInfo> ofFixedWork(List<PassInfo> passes) {
        return passes.stream().filter(pass -> !pass.perView).findFirst();
    }

    public PassInfo switchedBy(String effect) {
        return new PassInfo(name, effects, List.of(effect), perView, referenceSlices);
    }

    public PassInfo sameOnEveryView() {
        return new PassInfo(name, effects, switches, false, referenceSlices);
    }
}
