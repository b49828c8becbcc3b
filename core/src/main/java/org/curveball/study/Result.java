package org.curveball.study;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.Stream;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a study, with the seed, the null model and the warnings that belong to them. Tables, JSON, CSV, reports and
 * Cypher's yields all derive from it. Rows may be made as they are read, since there can be millions.
 */
public class Result<T> extends AbstractList<T> implements RandomAccess {
    /**
     * What a study has to say.
     *
     * @param name what the rows are called in JSON
     * @param facts what holds for all rows, besides the run's own facts
     */
    public record Content<T>(
            String name,
            List<ResultField<T>> fields,
            List<T> rows,
            Map<String, Object> facts,
            List<Note> notes,
            List<Warning<T>> warnings) {}

    private final Sampler sampler;
    private final String nullModel;
    private final long samples;
    private final Content<T> content;

    /** Creates the result of a study that sees only which nodes are linked. */
    public Result(Sampler sampler, long samples, Content<T> content) {
        this(sampler, sampler.nullModelOfLinks(), samples, content);
    }

    public Result(Sampler sampler, String nullModel, long samples, Content<T> content) {
        this.sampler = sampler;
        this.nullModel = nullModel;
        this.samples = samples;
        this.content = content;
    }

    protected Result(Result<T> other) {
        this(other.sampler, other.nullModel, other.samples, other.content);
    }

    /** Returns the result of the same run with other rows, which have no fields. */
    public final <R> Result<R> withRows(List<R> rows) {
        List<Warning<R>> warnings = content.warnings.stream()
                .map(warning -> new Warning<R>(warning.text(), row -> true))
                .toList();
        return new Result<>(
                sampler,
                nullModel,
                samples,
                new Content<>(content.name, List.of(), rows, content.facts, content.notes, warnings));
    }

    /** Does the same with a function of each row. */
    public final <R> Result<R> map(Function<? super T, ? extends R> function) {
        return withRows(new ComputedList<>(size(), row -> function.apply(get(row))));
    }

    @Override
    public final T get(int row) {
        return content.rows.get(row);
    }

    @Override
    public final int size() {
        return content.rows.size();
    }

    public final long seed() {
        return sampler.seed();
    }

    public final long samples() {
        return samples;
    }

    /** Returns in words which graphs were drawn from. */
    public final String nullModel() {
        return nullModel;
    }

    /** Returns what to know before trusting the rows. */
    public final List<String> warnings() {
        return messages().stream().map(Message::toString).toList();
    }

    /** Returns the warnings for a front end to spell: those of the null model, and then the study's. */
    public final List<Message> messages() {
        return Stream.concat(
                        sampler.warnings().stream(), content.warnings.stream().map(Warning::text))
                .distinct()
                .toList();
    }

    /**
     * Returns each row's warnings as one text, or null, for output that has nothing but rows. A warning about no row in
     * particular goes with all.
     *
     * @throws InputException if the study has a warning and no row to carry it
     */
    public final Function<T, @Nullable String> warningOfRow(Dialect dialect) {
        requireRowForWarnings();
        List<Warning<T>> all = new ArrayList<>();
        sampler.warnings().forEach(text -> all.add(new Warning<>(text, row -> true)));
        content.warnings.forEach(warning ->
                all.add(stream().anyMatch(warning.concerns()) ? warning : new Warning<>(warning.text(), row -> true)));
        return row -> all.stream()
                .filter(warning -> warning.concerns().test(row))
                .map(warning -> warning.text().in(dialect))
                .distinct()
                .reduce((first, second) -> first + " " + second)
                .orElse(null);
    }

    /** Refuses a result whose warnings would be lost where only rows are given. No rows would read as nothing to find. */
    public final Result<T> requireRowForWarnings() {
        if (isEmpty() && !messages().isEmpty()) {
            throw new InputException(
                    "There is no row, and that may mislead."
                            + " %s".repeat(messages().size()),
                    messages().toArray());
        }
        return this;
    }

    /** Returns what the rows are called in JSON. */
    public final String name() {
        return content.name;
    }

    public final List<ResultField<T>> fields() {
        return content.fields;
    }

    /** Returns what drew the samples. */
    public final Sampler sampler() {
        return sampler;
    }

    /** Returns the graph whose nodes and edges the rows refer to. */
    public final IntGraph graph() {
        return sampler.observed();
    }

    /** Returns what it takes to repeat the run, and what else holds for all rows. */
    public final Map<String, Object> facts() {
        Map<String, Object> facts = facts(sampler, samples);
        facts.put("nullModel", nullModel);
        facts.put("warnings", messages());
        facts.putAll(content.facts);
        return facts;
    }

    /** Returns the facts and then the rows, as JSON has them. The rows are made as they are read. */
    public final Map<String, Object> asDocument() {
        List<ResultField<T>> shown = fields().stream()
                .filter(field -> field.shown() != ResultField.Shown.IN_CYPHER)
                .toList();
        Map<String, Object> document = facts();
        document.put(name(), new ComputedList<>(size(), index -> {
            T row = get(index);
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            shown.forEach(field -> object.put(field.name(), named(field.value().apply(row))));
            return object;
        }));
        return document;
    }

    /** Returns a field's value with each node as its name. */
    public final @Nullable Object named(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(this::named).toList();
        }
        return value instanceof ResultField.NodeValue node ? graph().nodeName(node.node()) : value;
    }

    /** Returns the facts of any run of so many samples, in a map that can take more. */
    public static Map<String, Object> facts(Sampler sampler, long samples) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("seed", sampler.seed());
        facts.put("samples", samples);
        facts.put("method", Option.word(sampler.method()));
        facts.put("steps", sampler.steps());
        facts.put("nullModel", sampler.nullModel());
        facts.put("warnings", sampler.warnings());
        return facts;
    }

    public final List<Note> notes() {
        Stream<Note> rigid = sampler.isRigid()
                ? Stream.of(new Note("note", "no other graph has these degrees, so every sample is the input"))
                : Stream.empty();
        return Stream.concat(rigid, content.notes.stream()).toList();
    }
}
