package org.curveball.cli.format.table;

import static org.curveball.cli.text.TextFile.quote;

import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.jspecify.annotations.Nullable;

/**
 * Tells blank rows and comments from data. {@code #tag,user} may be either a comment or an edge.
 *
 * @param choice whether such rows are comments, where that is settled
 * @param width how many cells a row of data usually has
 * @param numbersFrom the line from which the second column holds nothing but numbers, or 0
 */
public record CommentRule(TextFile file, @Nullable Boolean choice, char delimiter, int width, int numbersFrom) {
    /** Returns whether a row holds no data. */
    public boolean isAside(TextRow row) {
        if (!row.isMarked()) {
            return row.isBlank(0) && row.filled() == 0;
        }
        if (TextFile.isPlainComment(row.typed())) {
            return true;
        }
        if (choice != null) {
            return choice;
        }
        boolean prose = delimiter == TextFile.SPACES || row.value(0).contains(" ");
        if (row.filled() < 2
                || (prose && row.filled() != width)
                || (row.line() < numbersFrom && !CellValues.isNumber(row.value(1)))) {
            return true;
        }
        throw file.error(
                row.line(),
                "%s starts like a comment but has the shape of data. Give --no-comments if such rows are data,"
                        + " or --comments if they are comments.",
                quote(row.typed()));
    }
}
