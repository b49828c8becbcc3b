package org.curveball.frontend;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;

/** The rows of an analysis, and what is said beside them. Tables, JSON, CSV and Cypher's yields all derive from it. */
public final class ResultTable<T> {
    /** A line of the summary. */
    public record Note(String label, String text) {}

    private final String name;
    private final List<ResultField<T>> fields;
    private final List<T> rows;
    final Map<String, Object> facts = new LinkedHashMap<>();
    final List<Note> notes = new ArrayList<>();
    final Set<String> warnings = new LinkedHashSet<>();

    ResultTable(String name, List<ResultField<T>> fields, List<T> rows, Sampler sampler, long samples) {
        this.name = name;
        this.fields = fields;
        this.rows = rows;
        facts.put("seed", sampler.seed());
        facts.put("samples", samples);
        facts.put("method", Option.word(sampler.method()));
        facts.put("steps", sampler.steps());
        facts.put("nullModel", sampler.nullModel());
        if (sampler.isRigid()) {
            notes.add(new Note("note", "no other graph has these degrees, so every sample is the input"));
        }
    }

    /** Returns what the rows are called in JSON. */
    public String name() {
        return name;
    }

    public List<ResultField<T>> fields() {
        return fields;
    }

    /** Returns the rows, which may be made as they are read, since there can be millions. */
    public List<T> rows() {
        return rows;
    }

    /** Returns what it takes to repeat the run, and what else holds for all rows. */
    public Map<String, Object> facts() {
        return Collections.unmodifiableMap(facts);
    }

    public List<Note> notes() {
        return List.copyOf(notes);
    }

    /** Returns what changes the meaning of the rows, and so is said even where the summary is not wanted. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }
}
