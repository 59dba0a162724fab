package wattframe.results;

import java.util.List;

/** A run that has ended, with all of its frames. */
public record Run(RunLabel label, List<LoggedFrame> frames) {
    public Run {
        frames = List.copyOf(frames);
    }
}
