package org.curveball.cli.format.nodes;

import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.Neo4jField;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Question;
import org.jspecify.annotations.Nullable;

/** Decides how the table of {@code --nodes} is read. The reading options are the graph's, so it speaks for itself. */
final class NodeHeader {
    private final Predicate<String> isNode;
    private final TableHead head;
    private final TextTable table;

    /**
     * Looks at the start of a file.
     *
     * @param wanted the columns that the user wants from it
     * @param isNode whether a name is that of a node in the graph
     */
    NodeHeader(TextFile file, List<String> wanted, Predicate<String> isNode) throws IOException {
        this.isNode = isNode;
        // A plain list of names has no delimiter, whatever the names hold.
        boolean plain = wanted.isEmpty()
                && file.headLines().stream()
                        .map(TextRow::valueOf)
                        .anyMatch(isNode.or(name -> name.matches("\\w+") && isNodeId(name)));
        boolean hashtags = file.headLines().stream()
                .anyMatch(line -> line.startsWith("#") && isNode.test(line.split("[,;\t ]", 2)[0]));
        try {
            head = TableHead.read(file, plain ? (Character) '\t' : null, !hashtags)
                    .withOneCellTitles();
        } catch (Question question) {
            throw withoutOffers(question);
        }
        table = head.rows().isEmpty() || !isHeaded(wanted) ? head.headless() : head.headed(head.isFirstOneShort());
    }

    /** The options that would answer a question about the text apply to the graph's file. */
    static InputException withoutOffers(Question question) {
        return question.withRemedy("Put the cells that hold such characters in quotes.");
    }

    private boolean isHeaded(List<String> wanted) {
        TableHead.Line first = head.first();
        if (!wanted.stream().allMatch(TextTable::isNumber) || head.hasBlankCorner()) {
            return true;
        }
        if (isNode.test(first.cell(0)) || CellValues.isNumber(first.cell(0))) {
            return false;
        }
        if (first.cells().stream().anyMatch(name -> isNodeId(name) || ColumnNames.isColumnWord(name))) {
            return true;
        }
        throw head.file()
                .error(
                        first.number(),
                        "%s may be a header, or a node without edges. Start the table with a header that calls the"
                                + " column of node names 'id'.",
                        quote(first.cell(0)));
    }

    private static boolean isNodeId(String name) {
        return ColumnNames.isIn(name, "node-ids") || Neo4jField.of(name).type().equals("id");
    }

    TextTable table() {
        return table;
    }

    /** Returns the columns that make a node's name: one, but for neo4j-admin's composite ids. */
    List<Integer> nameColumns(@Nullable String given, List<Integer> attributes, IntGraph graph) {
        if (given != null) {
            return List.of(table.column("--node-id", given));
        }
        List<TableHead.Line> body = head.bodyOf(table);
        return ids().isEmpty() ? List.of(new NameColumn(table, graph).choose(body, isNode, attributes)) : ids();
    }

    private List<Integer> ids() {
        return ColumnNames.neo4jIds(table.names(), "");
    }

    /** Returns the id space of neo4j-admin's {@code :ID}, if the table has that. */
    Optional<String> idSpace() {
        return ids().stream().findFirst().map(id -> field(id).space());
    }

    Neo4jField field(int column) {
        Neo4jField field = Neo4jField.of(table.name(column));
        return ids().isEmpty() ? field : field.orString();
    }

    boolean has(String attribute) {
        return properties().stream().anyMatch(attribute::equalsIgnoreCase);
    }

    private List<String> properties() {
        return table.names().stream()
                .map(name -> Neo4jField.of(name).property())
                .toList();
    }

    /** Returns the columns that have the name of a property. */
    IntStream propertyColumns() {
        return IntStream.range(0, table.width())
                .filter(column -> !field(column).property().isEmpty());
    }

    /** Returns the columns of {@code :LABEL}. Outside neo4j-admin's files, a name such as {@code plot:label} is none. */
    IntStream labelColumns() {
        return IntStream.range(0, table.width())
                .filter(column -> field(column).type().equals("label")
                        && (field(column).name().isEmpty() || !ids().isEmpty()));
    }

    /** Returns the labels that every row has, as in {@code :ID{label:Person}}. */
    List<String> commonLabels() {
        return ids().stream().flatMap(id -> field(id).option("label").stream()).toList();
    }
}
