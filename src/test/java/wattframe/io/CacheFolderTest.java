package wattframe.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
    @Test
    void theOldestOfItsOwnFilesGoUntilTheRestFit(@TempDir Path folder) throws IOException {
        List<String> oldestFirst = List.of("notes.txt", "c.kept", "a.kept", "d.kept", "b.kept");
        for (int i = 0; i < oldestFirst.size(); i++) {
            Path file = Files.write(folder.resolve(oldestFirst.get(i)), new byte[10]);
            Files.setLastModifiedTime(file, FileTime.fromMillis(10_000L * i));
        }

        CacheFolder.keepNewest(folder, ".kept", 20);

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "d.kept", "b.kept");
    }
}
