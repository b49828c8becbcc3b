package org.curveball.cli.format.edges;

import java.util.stream.IntStream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.Delimiters;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;

/** Refuses the rows of an edge list that would be misread: shifted cells, or lists of neighbours. */
final class RowRules {
    private final EdgeColumns layout;
    private final TextTable table;
    private final int lastEnd;
    private long firstLine;
    private int firstSize;
    private int firstFilled;
    private boolean firstHasOnlyValues;
    private boolean firstTargetIsNumber;

    RowRules(EdgeColumns layout) {
        this.layout = layout;
        table = layout.table();
        lastEnd = Math.max(layout.roles().source(), layout.roles().target());
    }

    /** Checks a row's length against the header, or else against the first row. */
    void requireUsualLength(TextRow row) {
        if (firstLine == 0) {
            firstLine = row.line();
            firstSize = row.size();
            firstFilled = row.filled();
            firstHasOnlyValues = hasOnlyValues(row);
            firstTargetIsNumber = CellValues.isNumber(row.value(layout.roles().target()));
        }
        TextTable.Header header = table.header();
        if (header == null) {
            if (row.size() != firstSize
                    && !layout.declared()
                    && row.filled() != firstFilled
                    && !(firstHasOnlyValues && hasOnlyValues(row))) {
                refuse(row, "line " + firstLine, firstFilled, " If rows just differ in length, give --format edges.");
            }
        } else if (row.size() > table.width()
                ? row.filled() > table.width()
                : row.size() < table.width() && hasLostName(row)) {
            refuse(
                    row,
                    "the header on line " + header.line(),
                    table.width(),
                    " Give each row a field for each column.");
        }
    }

    private boolean hasLostName(TextRow row) {
        return CellValues.isNumber(row.value(layout.roles().target())) != firstTargetIsNumber
                || (table.delimiter() == TextFile.SPACES && !(firstHasOnlyValues && hasOnlyValues(row)));
    }

    /** Returns whether nothing after the endpoints could be a node's name, or part of one. */
    private boolean hasOnlyValues(TextRow row) {
        boolean numbered = CellValues.isWhole(row.value(lastEnd));
        return IntStream.range(lastEnd + 1, row.filled())
                .mapToObj(row::value)
                .allMatch(value -> value.startsWith("{")
                        || (numbered ? CellValues.isFraction(value) : CellValues.isNumber(value)));
    }

    private void refuse(TextRow row, String other, int expected, String remedy) {
        throw table.file()
                .error(
                        row.line(),
                        "this row has %s fields, but %s has %s. Put a name that holds a %s in quotes.%s",
                        row.filled(),
                        other,
                        expected,
                        Delimiters.name(table.delimiter()),
                        remedy);
    }
}
