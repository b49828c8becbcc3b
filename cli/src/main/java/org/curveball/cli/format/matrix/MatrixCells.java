package org.curveball.cli.format.matrix;

import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.option.Message.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.values.EventCounts;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextDictionary;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.source.CellOffers;
import org.curveball.source.MatrixLabels;
import org.jspecify.annotations.Nullable;

/** Reads a matrix's cells as present, absent or counts, and remembers how each column spells them. */
final class MatrixCells {
    /** Stands for a cell that may be unknown. */
    static final long MISSING = -1;

    private final TextFile file;
    private final FileOptions options;
    private final EventCounts counts;
    private final MatrixShape shape;
    private final TextDictionary spellings = new TextDictionary();

    /** For each spelling, the one that is written for it: the same, unless it is a count. Negative for absent. */
    private final IntList meanings = new IntList();

    private final List<Long> valueOfSpelling = new ArrayList<>();
    private final TextDictionary written = new TextDictionary();

    // One more than an id in `written`, by column.
    private final IntList presentIn = new IntList();
    private final IntList absentIn = new IntList();
    /** The spelling of each edge's cell, if cells are weights. */
    private final IntList spellingOfEdge = new IntList();

    private final boolean weighted;
    private int anyPresent;
    private int anyAbsent;
    private @Nullable InputException firstBlank;
    boolean hasZeros;

    MatrixCells(MatrixShape shape, FileOptions options, EventCounts counts) {
        this.counts = counts;
        file = shape.table.file();
        this.shape = shape;
        this.options = options;
        weighted = options.readsWeights();
    }

    /** Returns 0, 1, a count or {@link #MISSING}. A message names a column of this row by {@code place}. */
    long value(TextRow row, int column, IntFunction<String> place) {
        int spelling = spellings.idOf(row, column);
        if (spelling == meanings.size()) {
            String value = row.value(column);
            boolean missing = options.has(Option.MISSING) && CellValues.isMissing(value);
            int meaning = missing && !value.isEmpty() ? 0 : interpret(row, column, place.apply(column));
            meanings.add(meaning);
            boolean counted = meaning > 0 && !missing && options.has(Option.COUNTS);
            long count = counted ? counts.parse(value, row.line(), () -> place.apply(column)) : meaning > 0 ? 1 : 0;
            valueOfSpelling.add(missing ? MISSING : count);
        }
        int meaning = meanings.get(spelling);
        long value = valueOfSpelling.get(spelling);
        IntList usual = meaning > 0 ? presentIn : absentIn;
        if (value != MISSING && usual.get(column) == 0) {
            usual.set(column, Math.abs(meaning));
        }
        if (weighted && value > 0) {
            spellingOfEdge.add(spelling);
        }
        return value;
    }

    String weight(int edge) {
        return TextRow.valueOf(spellings.get(spellingOfEdge.get(edge)));
    }

    void appendWeight(TextBuffer out, int edge) {
        spellings.appendTo(out, spellingOfEdge.get(edge));
    }

    private int interpret(TextRow row, int column, String place) {
        String typed = row.typed(column);
        String value = row.value(column);
        if (value.isEmpty() || CellValues.isZero(value)) {
            hasZeros |= !value.isEmpty();
            if (value.isEmpty() && firstBlank == null && !options.has(Option.MISSING)) {
                firstBlank = unknown(row, place + " is empty while other cells are 0, so it may be unknown.");
            }
            if (hasZeros && firstBlank != null) {
                throw firstBlank;
            }
            int absent = written.idOf(typed) + 1;
            anyAbsent = value.isEmpty() && hasZeros ? anyAbsent : absent;
            return -absent;
        }
        String cell = place + " is " + quote(value);
        if (CellValues.isMissing(value)) {
            throw unknown(row, cell + ", so it is unknown.");
        }
        if (!CellValues.isOne(value) && !CellValues.isNumber(value)) {
            throw file.error(
                    row.line(),
                    "%s, but a matrix holds only numbers. Put 0 or 1 there, or remove the row or column.",
                    cell);
        }
        if (!CellValues.isOne(value)
                && !options.has(Option.BINARIZE)
                && !options.has(Option.COUNTS)
                && !options.readsWeights()) {
            MatrixLabels.requireNoTotal(file.name(), shape.table.name(column));
            MatrixLabels.requireNoTotal(file.name(), shape.labelColumn == ABSENT ? "" : row.value(shape.labelColumn));
            List<Offer> offers = shape.offersForCounts(options.kind() == Kind.UNDIRECTED);
            throw file.ask(row.line(), offers, "%s, but a matrix holds only 0 and 1.", cell);
        }
        anyPresent =
                written.idOf(CellValues.isOne(value) && !options.has(Option.COUNTS) ? typed : typed.replace(value, "1"))
                        + 1;
        return anyPresent;
    }

    private InputException unknown(TextRow row, String problem) {
        String remedy = "A table of counts can have no such cell. Put its count there, or remove the row or column.";

        return options.has(Option.COUNTS)
                ? file.error(row.line(), "%s %s", problem, remedy)
                : file.ask(row.line(), List.of(CellOffers.UNKNOWN), "%s If it is absent, put 0 there.", problem);
    }

    void appendTo(TextBuffer out, int column, long value) {
        int usual = (value > 0 ? presentIn : absentIn).get(column);
        int spelling = (usual > 0 ? usual : value > 0 ? anyPresent : anyAbsent) - 1;
        if (value > 1 || spelling < 0) {
            // A table may have no 0 of its own to copy.
            out.append(written.get(value > 1 ? spelling : anyPresent - 1).replace("1", Long.toString(value)));
        } else {
            written.appendTo(out, spelling);
        }
    }
}
