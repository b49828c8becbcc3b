package org.curveball.help;

import java.util.Arrays;
import java.util.List;
import org.curveball.exact.BareChain;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.statistics.Alternative;
import org.curveball.statistics.Correction;
import org.curveball.statistics.Side;
import org.curveball.statistics.Statistic;

/** The words that an option can be set to, for help and completion. The table cannot name the enums above it. */
public final class Choices {
    private Choices() {}

    private static List<String> of(Option option) {
        Enum<?>[] constants = switch (option) {
            case METHOD -> Method.values();
            case LOOPS -> Loops.values();
            case DUPLICATES -> Duplicates.values();
            case STATISTICS -> Statistic.values();
            case BETWEEN -> Side.values();
            case ALTERNATIVE -> Alternative.values();
            case CORRECTION -> Correction.values();
            case CHAIN -> BareChain.values();
            default -> new Enum<?>[0];
        };
        return Arrays.stream(constants).map(Option::word).toList();
    }

    /** Returns the words that a task takes, or none if the value is free. */
    public static List<String> of(Option option, Task task) {
        return option == Option.CORRECTION && task != Task.PAIRS && task != Task.PAIRS_WRITE
                ? Correction.forKeys().stream().map(Option::word).toList()
                : of(option);
    }

    /** Refuses a word that is not among an option's choices, before any input is read. */
    public static void check(Settings settings) {
        settings.choice(Option.METHOD, Method.class);
        settings.choice(Option.LOOPS, Loops.class);
        settings.choice(Option.DUPLICATES, Duplicates.class);
    }
}
