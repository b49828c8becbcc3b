package org.curveball.cli.bolt;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.curveball.cli.source.SampleWriter;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.types.TypeSystem;

/** Writes samples of a stored graph, or of paths, as an edge list: source, target, type, and a column for each property. */
public final class SampleCsv implements SampleWriter {
    /** After a sign or {@code @} it takes a call, a pipe or a reference to do harm, so -5 and @ann stay as they are. */
    private static final Pattern FORMULA = Pattern.compile("=|[-+@][^(|!]*+[(|!]");

    private final List<String> keys;
    private final Function<Sample, BoltGraph.Relationships> relationships;
    private final boolean numbered;

    SampleCsv(List<String> keys, Function<Sample, BoltGraph.Relationships> relationships, boolean numbered) {
        this.keys = keys;
        this.relationships = relationships;
        this.numbered = numbered;
    }

    /** Returns the writer for samples of any source, with the named values of their edges. */
    public static SampleWriter ofColumns(Sampler sampler, boolean numbered) {
        return sampler.model().replacesEdges()
                ? new SampleCsv(sampler.edgeColumns().names().get(), BoltGraph.Relationships::ofColumns, numbered)
                : new SampleCsv(
                        List.of("count"),
                        sample -> new BoltGraph.Relationships(
                                sample.graph(),
                                edge -> Map.of(
                                        "count", Values.value(sample.graph().count(edge)))),
                        numbered);
    }

    /** Returns a string as it is, bytes in Base64, and any other value as the driver prints it. */
    static String text(Value value) {
        if (value.hasType(TypeSystem.getDefault().BYTES())) {
            return Base64.getEncoder().encodeToString(value.asByteArray());
        }
        return value.hasType(TypeSystem.getDefault().STRING()) ? value.asString() : value.toString();
    }

    static boolean isFormula(String text) {
        return FORMULA.matcher(text).lookingAt();
    }

    /** Returns the text so that a spreadsheet shows it and does not run it. */
    static String cell(String text) {
        return isFormula(text) ? "'" + text : text;
    }

    @Override
    public void write(Sample sample, boolean first, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(out);
        try {
            if (first) {
                csv.writeRecord(cells(header()));
            }
            BoltGraph.Relationships drawn = relationships.apply(sample);
            for (int edge = 0; edge < drawn.edges().edgeCount(); edge++) {
                csv.writeRecord(cells(row(sample, drawn, edge)));
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static List<String> cells(List<String> texts) {
        return texts.stream().map(SampleCsv::cell).toList();
    }

    private List<String> header() {
        List<String> header = new ArrayList<>(numbered ? List.of("sample") : List.of());
        header.addAll(List.of("source", "target", "type"));
        for (String key : keys) {
            String heading = key;
            while (header.stream().anyMatch(heading::equalsIgnoreCase)
                    || (!heading.equals(key) && keys.contains(heading))) {
                heading = "r." + heading;
            }
            header.add(heading);
        }
        return header;
    }

    private List<String> row(Sample sample, BoltGraph.Relationships drawn, int edge) {
        IntGraph graph = drawn.edges();
        Map<String, Value> properties = drawn.properties().apply(edge);
        List<String> row = new ArrayList<>();
        if (numbered) {
            row.add(Long.toString(sample.index()));
        }
        row.add(graph.nodeName(graph.source(edge)));
        row.add(graph.nodeName(graph.target(edge)));
        row.add(graph.typeNames().get(graph.type(edge)));
        for (String key : keys) {
            Value value = properties.get(key);
            row.add(value == null ? "" : text(value));
        }
        return row;
    }
}
