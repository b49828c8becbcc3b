package org.curveball.cli.format.matrix;

import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.quote;

import java.util.function.IntFunction;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextDictionary;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;

/** Reads a matrix's cells as present or absent, and remembers how each column spells the two. */
final class MatrixCells {
    private final TextFile file;
    private final boolean binarize;
    private final MatrixShape shape;
    private final TextDictionary spellings = new TextDictionary();

    /** For each spelling, the one that is written for it: the same, unless it is a count. Negative for absent. */
    private final IntList meanings = new IntList();

    private final TextDictionary written = new TextDictionary();

    // One more than an id in `written`, by column.
    private final IntList presentIn = new IntList();
    private final IntList absentIn = new IntList();
    private int anyPresent;
    private int anyAbsent;
    private @Nullable InputException firstBlank;
    private boolean hasZeros;

    MatrixCells(MatrixShape shape, boolean binarize) {
        file = shape.table.file();
        this.shape = shape;
        this.binarize = binarize;
    }

    /** @param place how a message names a column of this row */
    boolean isPresent(TextRow row, int column, IntFunction<String> place) {
        int spelling = spellings.idOf(row, column);
        if (spelling == meanings.size()) {
            meanings.add(interpret(row, column, place.apply(column)));
        }
        int meaning = meanings.get(spelling);
        IntList usual = meaning > 0 ? presentIn : absentIn;
        if (usual.get(column) == 0) {
            usual.set(column, Math.abs(meaning));
        }
        return meaning > 0;
    }

    private int interpret(TextRow row, int column, String place) {
        String typed = row.typed(column);
        String value = row.value(column);
        if (value.isEmpty() || CellValues.isZero(value)) {
            hasZeros |= !value.isEmpty();
            if (value.isEmpty() && firstBlank == null) {
                firstBlank = file.error(
                        row.line(),
                        "%s is empty while other cells are 0, so it may be unknown. Put 0 or 1 there.",
                        place);
            }
            if (hasZeros && firstBlank != null) {
                throw firstBlank;
            }
            anyAbsent = written.idOf(typed) + 1;
            return -anyAbsent;
        }
        if (!CellValues.isOne(value) && !CellValues.isNumber(value)) {
            throw file.error(
                    row.line(),
                    "%s is %s, but a matrix holds only 0 and 1. Put 0 or 1 there, or remove the row or column.",
                    place,
                    quote(value));
        }
        if (!CellValues.isOne(value) && !binarize) {
            MatrixLabels.requireNoTotal(file, shape.table.name(column));
            MatrixLabels.requireNoTotal(file, shape.labelColumn == ABSENT ? "" : row.value(shape.labelColumn));
            throw file.ask(
                    row.line(),
                    shape.offersForCounts(),
                    "%s is %s, but a matrix holds only 0 and 1.",
                    place,
                    quote(value));
        }
        anyPresent = written.idOf(CellValues.isOne(value) ? typed : typed.replace(value, "1")) + 1;
        return anyPresent;
    }

    void appendTo(TextBuffer out, int column, boolean present) {
        int usual = (present ? presentIn : absentIn).get(column);
        written.appendTo(out, (usual > 0 ? usual : present ? anyPresent : anyAbsent) - 1);
    }
}
