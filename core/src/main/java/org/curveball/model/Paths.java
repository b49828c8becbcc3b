package org.curveball.model;

import java.util.List;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.option.Settings;

/** The option {@code path}, under which the graph is made of the matches of a chain in the input. */
public final class Paths {
    /** The type of those edges. */
    public static final String TYPE = "PATH";

    public static final Setting NONE = Option.PATH.is("none");

    private Paths() {}

    public static boolean areChosen(Settings settings) {
        return settings.text(Option.PATH)
                .filter(text -> !text.equals(NONE.value()))
                .isPresent();
    }

    /** Returns the settings with which to read the input. Those about the edges' values and direction are for the paths. */
    public static Settings forInput(Settings settings) {
        if (!areChosen(settings)) {
            return settings;
        }
        Settings left = settings.flag(Option.UNDIRECTED) && !settings.flag(Option.BIPARTITE)
                ? settings.with(Option.DIRECTED, true)
                : settings;
        for (Option option : List.of(
                Option.WITH_SOURCE,
                Option.WITH_TARGET,
                Option.WEIGHT,
                Option.KEEP_STRENGTHS,
                Option.COUNTS,
                Option.UNDIRECTED)) {
            left = left.with(option, null);
        }
        return left;
    }

    /** Refuses paths for something that puts samples in the place of the stored relationships. */
    public static void requireNone(Settings settings, String procedure, String remedy) {
        if (areChosen(settings)) {
            throw new InputException(
                    "%s changes stored relationships, and the edges of %s are none. Use %s.",
                    procedure, Option.PATH, remedy);
        }
    }
}
