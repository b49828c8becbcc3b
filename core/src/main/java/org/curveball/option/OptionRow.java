package org.curveball.option;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects one row of the table in {@link Option}. */
final class OptionRow {
    final ValueType type;
    final String label;
    Section section = Section.OWN;
    Set<Task> tasks = Set.of(Task.values());
    Set<Dialect> dialects = Set.of(Dialect.values());

    @Nullable
    Object fallback;

    String unset = "";
    long least = Long.MIN_VALUE;
    long most = Long.MAX_VALUE;
    List<String> flags = List.of();

    @Nullable
    String key;

    @Nullable
    String cypherType;

    private OptionRow(ValueType type, String label) {
        this.type = type;
        this.label = label;
    }

    /** Starts a row whose value the help calls by this label. */
    static OptionRow valued(ValueType type, String label) {
        return new OptionRow(type, label);
    }

    static OptionRow flag() {
        return valued(ValueType.FLAG, "");
    }

    static OptionRow text(String label) {
        return valued(ValueType.TEXT, label);
    }

    static OptionRow names(String label) {
        return valued(ValueType.NAMES, label);
    }

    static OptionRow integer(long least, long most) {
        OptionRow row = valued(ValueType.INTEGER, "N");
        row.least = least;
        row.most = most;
        return row;
    }

    /** Gives the option to every task. Those of files are the command line's alone. */
    OptionRow in(Section shared) {
        section = shared;
        return shared == Section.FILE
                ? only(Dialect.CLI)
                : shared == Section.DATABASE ? only(Dialect.CLI, Dialect.CYPHER) : this;
    }

    OptionRow in(Task... some) {
        tasks = Set.of(some);
        return this;
    }

    OptionRow only(Dialect... some) {
        dialects = Set.of(some);
        return this;
    }

    /** Gives the option to those who read tables and matrices. */
    OptionRow forTables() {
        return only(Dialect.CLI, Dialect.PYTHON, Dialect.R);
    }

    OptionRow byDefault(Object value) {
        fallback = value;
        return this;
    }

    /** Says in words what holds if the option is not set. */
    OptionRow otherwise(String words) {
        unset = words;
        return this;
    }

    /** Sets all its flags, where they are not just its name. Messages use the first. */
    OptionRow flags(String... all) {
        flags = List.of(all);
        return this;
    }

    /** Sets its key in Cypher, where that is not its name. */
    OptionRow key(String inCypher) {
        key = inCypher;
        return this;
    }

    /** Says in words what Cypher takes, where the value's type does not. */
    OptionRow inCypher(String words) {
        cypherType = words;
        return this;
    }
}
