package wattframe.meter.sensor;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wattframe.meter.MeterFailure;

/** A GPU as OpenGL or a sensor's driver knows it. Either may lack the UUID or the address. */
public record Gpu(
        String name,
        Vendor vendor,
        @Nullable UUID uuid,
        @Nullable PciAddress address) {
    /**
     * Returns the card that is this GPU: by UUID, by address, or as the only one of its vendor. It never takes merely
     * the first, since a laptop may be rendering on its other GPU.
     *
     * @throws MeterFailure if none is, or if that cannot be told
     */
    public <T> T findAmong(List<T> cards, Function<T, Gpu> identity) {
        List<T> possible =
                cards.stream().filter(card -> couldBe(identity.apply(card))).toList();
        Optional<T> sameUuid = cards.stream()
                .filter(card -> uuid != null && uuid.equals(identity.apply(card).uuid))
                .findFirst();
        if (sameUuid.isPresent() || possible.size() == 1) {
            return sameUuid.orElseGet(() -> possible.get(0));
        }
        String names = cards.stream().map(identity).map(Gpu::name).collect(Collectors.joining(" and "));
        throw new MeterFailure(
                possible.isEmpty()
                        ? "it can read " + names + ", but " + name + " is rendering; choose the GPU with --gpu"
                        : "it cannot tell which of " + names + " is rendering; use --meter gpu-time");
    }

    /** Tells by its name whether it is a card of its own, and no part of a processor. */
    public boolean looksDiscrete() {
        return vendor == Vendor.NVIDIA
                || name.matches(
                        ".*\\b(RX(?! Vega \\d\\d? Graphics)|Radeon (Pro|PRO)|Arc(\\(\\w+\\))? (Pro )?[AB]\\d+).*");
    }

    // Unequal UUIDs rule nothing out: no vendor promises that OpenGL's is the one that its other tools show.
    private boolean couldBe(Gpu other) {
        return (address != null && other.address != null) ? address.equals(other.address) : vendor == other.vendor;
    }
}
