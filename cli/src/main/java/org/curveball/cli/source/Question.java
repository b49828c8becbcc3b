package org.curveball.cli.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.option.InputException;

/** Input that can be read in several ways. Each offer is an option, with the first rows as it would read them. */
public final class Question extends InputException {
    private static final long serialVersionUID = 1;
    private static final int ROWS_SHOWN = 3;

    /** One way to read the input, and the options that choose it. */
    public record Offer(String options, String reading) {
        /** Returns the offer that shows the first of so many rows. */
        public static Offer of(String options, String meaning, int rows, IntFunction<String> row) {
            String shown =
                    IntStream.range(0, Math.min(rows, ROWS_SHOWN)).mapToObj(row).collect(joining(", "));
            return new Offer(
                    options, rows == 0 ? meaning : meaning + ": " + shown + (rows > ROWS_SHOWN ? ", ..." : ""));
        }
    }

    private final String problem;
    private final transient List<Offer> offers;

    public Question(String problem, List<Offer> offers) {
        super("%s %s", problem, offers.size() == 1 ? "To go on, give:" : "Give one of:");
        this.problem = problem;
        this.offers = offers;
    }

    /** Returns the problem as a plain error, for a file that the options do not apply to. */
    public InputException withRemedy(String remedy) {
        return new InputException("%s %s", problem, remedy);
    }

    /** Returns the lines that follow the message, one for each offer. They may hold users' text. */
    public List<String> lines() {
        int width = offers.stream()
                .mapToInt(offer -> offer.options().length())
                .max()
                .orElse(0);
        return offers.stream()
                .map(offer -> "  " + offer.options()
                        + " ".repeat(width + 2 - offer.options().length()) + offer.reading())
                .toList();
    }
}
