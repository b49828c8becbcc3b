package org.curveball.cli.format.edges;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.option.Message;

/** NetworkX ends each row with all the attributes of its edge, as in {@code {'weight': 2, 'kind': 'x'}}. */
final class DictionaryCells {
    private DictionaryCells() {}

    /** Returns the values under a key, if a column holds such dictionaries and one of them has it. */
    static Optional<EdgeValue> find(List<EdgeValue> columns, String key, int edges) {
        Pattern entry = Pattern.compile("[{ ]'" + Pattern.quote(key) + "': (?:np\\.\\w+\\()?(?:'([^']*)'|([^,})]*))");
        return columns.stream()
                .filter(column -> edges > 0 && column.ofEdge().apply(0).startsWith("{"))
                .map(column -> new EdgeValue(
                        key, column.option(), Message.quote(key) + " in " + column.words(), false, edge -> {
                            Matcher found = entry.matcher(column.ofEdge().apply(edge));
                            return found.find() ? Objects.requireNonNullElse(found.group(1), found.group(2)) : "";
                        }))
                .filter(values -> IntStream.range(0, edges)
                        .anyMatch(edge -> !values.ofEdge().apply(edge).isEmpty()))
                .findFirst();
    }
}
