package org.curveball.cli.command;

import java.time.Duration;
import org.curveball.cli.console.Summary;
import org.curveball.study.Monitor;

/** Says how long a run will take, if that is half a minute or more. */
final class TimeEstimates implements Monitor {
    private final Summary summary;
    private long toldSeconds;

    TimeEstimates(Summary summary) {
        this.summary = summary;
    }

    @Override
    public synchronized void expects(Duration time) {
        // An early guess knows only the first of the loops that a graph takes.
        if (time.toSeconds() >= Math.max(30, 3 * toldSeconds)) {
            toldSeconds = time.toSeconds();
            summary.line(
                    "expect",
                    "about "
                            + (time.toMinutes() < 120
                                    ? Summary.count(time.plusSeconds(30).toMinutes(), "minute")
                                    : Summary.count(time.plusMinutes(30).toHours(), "hour")));
        }
    }
}
