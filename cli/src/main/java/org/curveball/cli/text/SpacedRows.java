package org.curveball.cli.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows whose cells are parted by runs of spaces and tabs, which a CSV parser cannot do. A cell in quotes may hold
 * spaces, and so may NetworkX's tuples and dictionaries. Blanks past the first of a run count as padding.
 */
final class SpacedRows implements RowReader {
    private final TextFile file;
    private final Reader text;
    private final TextRow row = new TextRow();
    private char[] chars = new char[1 << 15];
    private int position;
    private int limit;
    private boolean ended;
    private long line;

    SpacedRows(TextFile file, Reader text, int firstLine) {
        this.file = file;
        this.text = text;
        line = firstLine;
    }

    @Override
    public @Nullable TextRow next() throws IOException {
        int end = findLineEnd();
        if (position == limit) {
            return null;
        }
        split(position, end);
        boolean twoCharacters = end + 1 < limit && chars[end] == '\r' && chars[end + 1] == '\n';
        position = Math.min(limit, end + (twoCharacters ? 2 : 1));
        return row;
    }

    /** Reads on until the buffer holds the line and the character after its end. */
    private int findLineEnd() throws IOException {
        int end = position;
        while (true) {
            while (end < limit && chars[end] != '\n' && chars[end] != '\r') {
                end++;
            }
            if (end + 1 < limit || ended) {
                return end;
            }
            end -= position;
            refill();
        }
    }

    private void refill() throws IOException {
        if (position > 0) {
            System.arraycopy(chars, position, chars, 0, limit - position);
            limit -= position;
            position = 0;
        } else if (limit == chars.length) {
            chars = Arrays.copyOf(chars, 2 * limit);
        }
        int count = text.read(chars, limit, chars.length - limit);
        ended = count < 0;
        limit += Math.max(0, count);
    }

    private void split(int start, int end) {
        row.clear(line++);
        row.view(chars, start);
        int at = skipBlanks(start, end);
        do {
            int cellEnd = at < end ? skipEnclosed(at, end) : at;
            while (cellEnd < end && !isBlank(chars[cellEnd])) {

                cellEnd++;
            }
            at = skipBlanks(cellEnd, end);
            row.endCell(at == end ? end : cellEnd);
        } while (at < end);
    }

    private int skipEnclosed(int start, int end) {
        if (chars[start] == '{' && row.size() >= 2) {
            int last = end - 1;
            while (last > start && chars[last] != '}') {
                last--;
            }
            return last;
        }
        if (chars[start] == '(') {
            return skipTuple(start, end);
        }
        if (chars[start] != '"') {
            return start;
        }
        boolean open = true;
        for (int at = start + 1; at < end; at++) {
            if (!open && isBlank(chars[at])) {
                return at;
            }
            open ^= chars[at] == '"' && !(open && isEscaped(at, end));
        }
        if (open && !(row.size() > 0 && row.isMarked())) {
            throw file.error(row.line(), "a quote is not closed. Close it on the same line, or remove it.");
        }
        return end;
    }

    /** R writes a quote as {@code \"}. In {@code "C:\" "x"} no later quote could close the cell, so that one does. */
    private boolean isEscaped(int quote, int end) {
        if (chars[quote - 1] != '\\') {
            return false;
        }
        int next = quote + 1;
        while (next < end && chars[next] != '"') {
            next++;
        }
        return next < end && !isBlank(chars[next - 1]);
    }

    private int skipTuple(int start, int end) {
        int last = start + 1;
        while (last < end && TextRow.isOpenTuple(chars, start, last)) {
            last++;
        }
        boolean closed = chars[last - 1] == ')' && (last == end || isBlank(chars[last]));
        return closed && new String(chars, start, last - start).contains(", ") ? last : start;
    }

    private int skipBlanks(int start, int end) {
        int at = start;
        while (at < end && isBlank(chars[at])) {
            at++;
        }
        return at;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
