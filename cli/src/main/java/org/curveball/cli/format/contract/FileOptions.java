package org.curveball.cli.format.contract;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.graph.Kind;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.ValueType;
import org.jspecify.annotations.Nullable;

/** What the user has said about a file. Null leaves a point to the file. */
public record FileOptions(
        Settings settings,
        @Nullable Kind kind,
        @Nullable Charset charset,
        @Nullable Character delimiter) {
    public static final FileOptions NOTHING = new FileOptions(Settings.NONE, null, null, null);
    /** The value of {@code --type} that makes a type column an ordinary one. */
    public static final String NONE = "none";

    public static final String SIGN = "sign:";

    /** Whether a row of weight 0 is an edge. */
    public enum Zeros {
        KEEP,
        DROP
    }

    public boolean has(Option option) {
        return settings.has(option) && (option.type() != ValueType.FLAG || settings.flag(option));
    }

    public @Nullable String text(Option option) {
        return settings.text(option).orElse(null);
    }

    /** Returns what an option such as {@code --header} or {@code --no-header} says. */
    public @Nullable Boolean choice(Option option) {
        return (Boolean) settings.value(option).orElse(null);
    }

    /** Returns whether the cells of a matrix are weights. */
    public boolean readsWeights() {
        return Weights.areWanted(settings) && !has(Option.BINARIZE);
    }

    /** Returns whether a pattern or a path may read any value of the edges. */
    public boolean readsEdgeValues() {
        return settings.has(Option.PATTERNS) || Paths.areChosen(settings);
    }

    public boolean dropsZeros() {
        return settings.choice(Option.ZEROS, Zeros.class).equals(Optional.of(Zeros.DROP));
    }

    /** Returns the column whose signs are the types, if the type is given as {@code sign:COLUMN}. */
    public Optional<String> signColumn() {
        return settings.text(Option.TYPE)
                .filter(type -> type.startsWith(SIGN))
                .map(type -> type.substring(SIGN.length()));
    }

    /** Returns every column that the user has mentioned. */
    public List<String> columns() {
        Stream<String> single = Stream.of(
                text(Option.SOURCE), text(Option.TARGET), signColumn().orElse(text(Option.TYPE)), text(Option.WEIGHT));
        Stream<String> tied = Stream.of(Option.WITH_SOURCE, Option.WITH_TARGET)
                .map(settings::names)
                .flatMap(List::stream);
        return Stream.concat(single, tied)
                .filter(column -> column != null && !column.equals(NONE))
                .toList();
    }
}
