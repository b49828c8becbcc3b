package org.curveball.cli.format.markup;

import static java.util.Comparator.comparingInt;
import static org.curveball.option.Message.quote;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.cli.format.spelling.TypeColumn;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.values.Signs;
import org.curveball.cli.format.values.TypeDoubts;
import org.curveball.graph.IntGraph;
import org.curveball.option.Doubt;
import org.curveball.option.Option;
import org.curveball.source.SignedEdges;
import org.jspecify.annotations.Nullable;

/** The attribute that gives each edge its type, and those that give it a sign. */
final class MarkupTypes {

    private final GraphFile file;
    private final @Nullable String given;
    private final boolean bySign;
    /** The attribute in which the file's program keeps the type. It has to be set before the edges are read. */
    @Nullable
    String ownType;

    private @Nullable String chosen;

    MarkupTypes(GraphFile file, @Nullable String ownType) {
        this.file = file;
        this.ownType = ownType;
        bySign = file.options.signColumn().isPresent();
        given = file.options.signColumn().orElse(file.options.text(Option.TYPE));
    }

    /** Returns whether an attribute's values have to be kept. */
    boolean mayRead(String attribute) {
        return file.options.readsEdgeValues()
                || attribute.equalsIgnoreCase(given)
                || attribute.equalsIgnoreCase(file.options.text(Option.WEIGHT))
                || rank(attribute) >= 0
                || mayBeSigned(attribute);
    }

    private static boolean mayBeSigned(String attribute) {
        return ColumnNames.isIn(attribute, "weights", "signed") && !ColumnNames.isIn(attribute, "captions");
    }

    private int rank(String attribute) {
        return attribute.equals(ownType) ? 0 : ColumnNames.typeRank(attribute);
    }

    IntGraph applyTo(IntGraph plain, AttributeColumns attributes) {
        int examined = Math.min(plain.edgeCount(), TypeDoubts.EXAMINED);
        Stream<String> usual = attributes.names().stream()
                .filter(name -> name.equals(ownType) || holdsTypes(name, attributes.first(examined, name)));
        String attribute = given == null
                ? usual.min(comparingInt(this::rank)).orElse(null)
                : given.equals(FileOptions.NONE) ? null : attributes.named(file.file, "edge", given);
        chosen = attribute;
        if (attribute == null) {
            TypeDoubts.confirm(file, given == null ? values(attributes) : List.of());
            return plain;
        }
        if (bySign) {
            return new Signs(file).asTypes(plain, valueOf(attributes, attribute));
        }
        return TypeColumn.typed(plain, edge -> attributes.get(edge, attribute));
    }

    /** Gephi's table of edges has a column Type with their directions, and other programs save that as an attribute. */
    private static boolean holdsTypes(String attribute, List<String> values) {
        return ColumnNames.isType(attribute, () -> values)
                && !values.stream().allMatch(value -> ColumnNames.isIn(value, "directed-words", "undirected-words"));
    }

    Optional<String> describe() {
        return Optional.ofNullable(chosen).map(name -> "type from " + (bySign ? "the sign of " : "") + quote(name));
    }

    Stream<SignedEdges> signs(AttributeColumns attributes) {
        List<EdgeValue> columns = values(attributes).stream()
                .filter(value -> mayBeSigned(value.name()))
                .toList();
        return new Signs(file).found(bySign || (chosen != null && Signs.isNamed(chosen)), columns);
    }

    Stream<Doubt> otherReading(AttributeColumns attributes) {
        return given == null && chosen != null
                ? TypeDoubts.otherReading(file.graph(), valueOf(attributes, chosen))
                : Stream.empty();
    }

    static List<EdgeValue> values(AttributeColumns attributes) {
        return attributes.names().stream()
                .map(attribute -> valueOf(attributes, attribute))
                .toList();
    }

    /** An edge without a weight has the weight 1, and Gephi leaves that out. */
    static EdgeValue valueOf(AttributeColumns attributes, String attribute) {
        boolean isWeight = ColumnNames.isIn(attribute, "weights") && !ColumnNames.isIn(attribute, "captions");
        return new EdgeValue(attribute, attribute, "the attribute " + quote(attribute), isWeight, edge -> {
            String value = attributes.get(edge, attribute);
            return isWeight && value.isEmpty() ? "1" : value;
        });
    }
}
