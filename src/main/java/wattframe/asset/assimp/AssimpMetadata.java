package wattframe.asset.assimp;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Looks values up in the nested tables that Assimp hangs on scenes and nodes. */
final class AssimpMetadata {
    private AssimpMetadata() {}

    static Optional<String> text(@Nullable AIMetaData table, String key) {
        return entry(table, key)
                .filter(entry -> entry.mType() == Assimp.AI_AISTRING)
                .map(entry -> AIString.create(address(entry)).dataString());
    }

    /** Returns the number at the end of a chain of keys. */
    static Optional<Double> number(@Nullable AIMetaData table, String... keys) {
        Optional<AIMetaDataEntry> found = entry(table, keys[0]);
        for (String key : List.of(keys).subList(1, keys.length)) {
            found = found.filter(entry -> entry.mType() == Assimp.AI_AIMETADATA)
                    .flatMap(entry -> entry(AIMetaData.create(address(entry)), key));
        }
        return found.flatMap(entry -> switch (entry.mType()) {
            case Assimp.AI_FLOAT -> Optional.of((double) MemoryUtil.memGetFloat(address(entry)));
            case Assimp.AI_UINT64 -> Optional.of((double) MemoryUtil.memGetLong(address(entry)));
            default -> Optional.empty();
        });
    }

    private static Optional<AIMetaDataEntry> entry(@Nullable AIMetaData table, String key) {
        for (int i = 0; table != null && i < table.mNumProperties(); i++) {
            if (table.mKeys().get(i).dataString().equals(key)) {
                return Optional.of(table.mValues().get(i));
            }
        }
        return Optional.empty();
    }

    private static long address(AIMetaDataEntry entry) {
        return MemoryUtil.memAddress(entry.mData(1));
    }
}
