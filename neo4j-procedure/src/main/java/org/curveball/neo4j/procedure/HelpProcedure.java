package org.curveball.neo4j.procedure;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.help.Choices;
import org.curveball.neo4j.query.QueryStatistic;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.curveball.option.Task;
import org.curveball.option.ValueType;
import org.curveball.statistics.SampleCount;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Lists the table of options. It alone loads on a server that is too old for the plugin, and so can say that. */
public final class HelpProcedure {
    private static final String PREFIX = "curveball.";

    /** A key of a procedure. {@code defaultValue} is in words, and {@code choices} is null if the value is free. */
    public record KeyRow(
            String procedure,
            String key,
            String type,
            @Nullable String defaultValue,
            @Nullable List<String> choices,
            String description) {}

    private record Listed(String name, Task task, long samples) {}

    private static final List<Listed> PROCEDURES = List.of(
            new Listed("test", Task.TEST, SampleCount.DEFAULT),
            new Listed("test.write", Task.TEST_WRITE, SampleCount.DEFAULT),
            new Listed("testQuery", Task.TEST_QUERY, QueryStatistic.DEFAULT_SAMPLES),
            new Listed("edges", Task.EDGES, SampleCount.DEFAULT),
            new Listed("pairs", Task.PAIRS, SampleCount.DEFAULT),
            new Listed("pairs.write", Task.PAIRS_WRITE, SampleCount.DEFAULT),
            new Listed("randomize.stream", Task.STREAM, 1),
            new Listed("randomize.write", Task.WRITE, 1),
            new Listed("randomize.estimate", Task.WRITE, 1),
            new Listed("rewire", Task.REWIRE, 1),
            new Listed("mixing", Task.MIXING, 1));

    @Procedure(name = "curveball.help", mode = Mode.READ)
    @Description("Lists the keys of every procedure, or of the one named, with their types and defaults.")
    public Stream<KeyRow> help(@Name(value = "procedure", defaultValue = "") @Nullable String procedure) {
        requireSupportedServer();
        String wanted = procedure == null ? "" : procedure.replace(PREFIX, "");
        List<String> names = PROCEDURES.stream().map(Listed::name).toList();
        if (!wanted.isEmpty() && !names.contains(wanted)) {
            throw new IllegalArgumentException(
                    "No procedure '" + wanted + "' takes keys. " + Suggestion.among(names, wanted));
        }
        return PROCEDURES.stream()
                .filter(listed -> wanted.isEmpty() || listed.name.equals(wanted))
                .flatMap(listed ->
                        Option.acceptedBy(listed.task, Dialect.CYPHER).stream().map(option -> row(listed, option)));
    }

    private static KeyRow row(Listed procedure, Option option) {
        String fallback = option == Option.SAMPLES
                ? Long.toString(procedure.samples)
                : option.type() == ValueType.FLAG ? "false" : option.defaultInWords();
        List<String> choices = Choices.of(option, procedure.task);
        return new KeyRow(
                PREFIX + procedure.name,
                Dialect.CYPHER.spell(option),
                option.typeInCypher(),
                fallback.isEmpty() ? null : fallback,
                choices.isEmpty() ? null : choices,
                option.help());
    }

    private static void requireSupportedServer() {
        try {
            Class.forName("org.neo4j.procedure.memory.ProcedureMemory");
        } catch (ClassNotFoundException tooOld) {
            throw new IllegalStateException("Curveball's procedures need Neo4j 5.25 or later, so this server has not"
                    + " loaded them. Upgrade it, or give its address to the command line, which needs no plugin.");
        }
    }
}
