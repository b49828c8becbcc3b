package org.curveball.sandbox;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.neo4j.driver.Session;

/**
 * A plain edge list of two columns.
 *
 * @param edges the names of each edge's source and target
 */
public record NamePairs(List<List<String>> edges) {
    /** A mark that a name follows at once, as in {@code #tag}, starts no comment. */
    private static final Pattern COMMENT = Pattern.compile("([#%]+(\\s.*)?)?");

    private static final Pattern HEADER = Pattern.compile("(?i)#?(source target|from to|src dst)");
    private static final int BATCH = 10_000;

    /** Reads UTF-8 text whose columns are separated by a tab, a comma or spaces. */
    public static NamePairs read(Path file, boolean hasHeader) throws IOException {
        List<String> lines = lines(file);
        List<List<String>> edges = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace("\uFEFF", "").strip();
            if (COMMENT.matcher(line).matches()) {
                continue;
            }
            String separator = line.contains("\t") ? "\t" : line.contains(",") ? "," : " +";
            List<String> names = Arrays.stream(line.split(separator, -1))
                    .map(name -> name.strip().replaceFirst("^\"(.*)\"$", "$1"))
                    .toList();
            if (names.size() != 2 || names.stream().anyMatch(name -> name.isEmpty() || name.contains("\""))) {
                throw new IOException(file + ", line " + (i + 1)
                        + ": expected two plain names, a source and a target. Remove any other columns. If names"
                        + " hold commas, part the two by a tab.");
            }
            edges.add(names);
        }
        boolean skip = !edges.isEmpty()
                && (hasHeader || HEADER.matcher(String.join(" ", edges.get(0))).matches());
        return new NamePairs(edges.subList(skip ? 1 : 0, edges.size()));
    }

    private static List<String> lines(Path file) throws IOException {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new IOException("There is no file " + file + " to read.");
        }
        try {
            return Files.readAllLines(file);
        } catch (CharacterCodingException e) {
            throw new IOException(file + " is not UTF-8 text. Unpack it or save it as UTF-8.", e);
        }
    }

    /** Returns the names of the nodes in order of first appearance. */
    public List<String> names() {
        return edges.stream().flatMap(List::stream).distinct().toList();
    }

    /** Stores each name as a {@code (:Node {name})} and each edge as a relationship. */
    public void load(Session session, String type) {
        Map<String, String> ids = new HashMap<>();
        inBatches(
                names(),
                batch -> session.run(
                                "UNWIND $names AS name CREATE (n:Node {name: name}) RETURN name, elementId(n)",
                                Map.of("names", batch))
                        .forEachRemaining(
                                row -> ids.put(row.get(0).asString(), row.get(1).asString())));
        inBatches(
                edges.stream().map(edge -> edge.stream().map(ids::get).toList()).toList(),
                batch -> session.run("""
                                UNWIND $edges AS edge
                                MATCH (a) WHERE elementId(a) = edge[0]
                                MATCH (b) WHERE elementId(b) = edge[1]
                                CREATE (a)-[:$($type)]->(b)""", Map.of("edges", batch, "type", type)).consume());
    }

    private static <T> void inBatches(List<T> items, Consumer<List<T>> action) {
        for (int from = 0; from < items.size(); from += BATCH) {
            action.accept(items.subList(from, Math.min(items.size(), from + BATCH)));
        }
    }
}
