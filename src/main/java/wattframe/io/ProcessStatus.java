package wattframe.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;

/** What the operating system knows of a process. Every figure is zero once it has ended. */
public record ProcessStatus(long residentBytes, int threads) {
    private static final ProcessStatus ENDED = new ProcessStatus(0, 0);

    public static ProcessStatus of(ProcessHandle process) {
        // The Linux bundle leaves OSHI out.
        if (!System.getProperty("os.name").equals("Linux")) {
            OSProcess found = new SystemInfo().getOperatingSystem().getProcess((int) process.pid());
            return found == null ? ENDED : new ProcessStatus(found.getResidentMemory(), found.getThreadCount());
        }
        try {
            List<String> lines = Files.readAllLines(
                    Path.of("/proc", String.valueOf(process.pid()), "status"), StandardCharsets.ISO_8859_1);
            return new ProcessStatus(1024 * number(lines, "VmRSS:"), (int) number(lines, "Threads:"));
        } catch (IOException justEnded) {
            return ENDED;
        }
    }

    private static long number(List<String> lines, String key) {
        return lines.stream()
                .filter(line -> line.startsWith(key))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
