package org.curveball.cli.text;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;

/** A view of one row as it was typed, padding and quotes included. One character stands between two cells. */
public final class TextRow {
    private static final int LONGEST_TUPLE = 200;

    private char[] chars = {};
    private int offset;
    private int[] ends = new int[8];
    private int size;
    private long line;

    void clear(long newLine) {
        line = newLine;
        size = 0;
    }

    void view(char[] newChars, int newOffset) {
        chars = newChars;
        offset = newOffset;
    }

    void endCell(int end) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, 2 * size);
        }
        ends[size++] = end;
    }

    void extendCell(int end) {
        ends[size - 1] = end;
    }

    char[] chars() {
        return chars;
    }

    int start(int cell) {
        return cell == 0 ? offset : ends[cell - 1] + 1;
    }

    int end(int cell) {
        return ends[cell];
    }

    /** Returns the line on which the row starts, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns the number of cells, at least 1. */
    public int size() {
        return size;
    }

    /** Returns the number of cells up to the last that is not blank. */
    public int filled() {
        int filled = size;
        while (filled > 0 && isBlank(filled - 1)) {
            filled--;
        }
        return filled;
    }

    /** Returns whether a cell is missing or has no value. */
    public boolean isBlank(int cell) {
        if (cell >= size) {
            return true;
        }
        for (int at = start(cell); at < end(cell); at++) {
            if (chars[at] != '"' && !isPadding(chars[at])) {
                return false;
            }
        }
        return value(cell).isEmpty();
    }

    /** Returns whether a cell starts with a quote. Only such a cell can hold a delimiter or a line end. */
    public boolean isQuoted(int cell) {
        return start(cell) < end(cell) && chars[start(cell)] == '"';
    }

    /** Returns whether the row starts with {@code #} or {@code %}, as comments and some names do. */
    public boolean isMarked() {
        int at = offset;
        while (at < ends[0] && chars[at] == ' ') {
            at++;
        }
        return at < ends[0] && (chars[at] == '#' || chars[at] == '%');
    }

    /** Returns the whole row. */
    public String typed() {
        return before(size);
    }

    public String typed(int cell) {
        return new String(chars, start(cell), end(cell) - start(cell));
    }

    /** Returns the text up to a cell. */
    public String before(int cell) {
        return new String(chars, offset, (cell == size ? ends[size - 1] : start(cell)) - offset);
    }

    /** Returns the text that follows a cell. */
    public String after(int cell) {
        return new String(chars, end(cell), ends[size - 1] - end(cell));
    }

    /** Returns the character that parts a cell from the next. */
    public char separatorAfter(int cell) {
        return chars[end(cell)];
    }

    /** Returns what a cell says; nothing, if the row is too short. */
    public String value(int cell) {
        return cell < size ? valueOf(typed(cell)) : "";
    }

    /** Returns the name that some cells make together, as neo4j-admin's composite ids do. */
    public String value(List<Integer> cells) {
        return cells.size() == 1
                ? value(cells.get(0))
                : cells.stream()
                        .map(cell -> value(cell).replace("\\", "\\\\").replace("|", "\\|"))
                        .collect(joining("|"));
    }

    /** Returns false for most cells that are not 0, without making a string of them. */
    public boolean mayBeZero(int cell) {
        for (int at = cell < size ? start(cell) : 0; cell < size && at < end(cell) && chars[at] < 'A'; at++) {
            if (chars[at] >= '1' && chars[at] <= '9') {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a text starts with a parenthesis that it does not close. */
    static boolean isOpenTuple(char[] text, int from, int to) {
        if (from == to || text[from] != '(' || to - from > LONGEST_TUPLE) {
            return false;
        }
        int depth = 0;
        for (int at = from; at < to; at++) {
            depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
        }
        return depth > 0;
    }

    /** Returns the number that a cell of at most 18 digits spells, and -1 for any other cell. */
    public long count(int cell) {
        long number = 0;
        int digits = 0;
        for (int at = cell < size ? start(cell) : 0; cell < size && at < end(cell); at++) {
            if (chars[at] >= '0' && chars[at] <= '9') {
                number = 10 * number + chars[at] - '0';
                digits++;
            } else if (chars[at] > ' ') {
                return -1;
            }
        }
        return digits == 0 || digits > 18 ? -1 : number;
    }

    /** Returns a typed cell without padding and quotes, in Unicode form NFC and with plain spaces for no-break ones. */
    public static String valueOf(String typed) {
        String text = trim(typed);
        if (text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"")) {
            String inner = text.substring(1, text.length() - 1);
            boolean backslashes =
                    inner.contains("\\\"") && inner.replace("\"\"", "").contains("\"");
            text = trim(inner.replace(backslashes ? "\\\"" : "\"\"", "\""));
        }
        return text.length() == countPlain(text)
                ? text
                : Normalizer.normalize(text.replace('\u00A0', ' ').replace('\u202F', ' '), Normalizer.Form.NFC);
    }

    private static int countPlain(String text) {
        int count = 0;
        while (count < text.length() && text.charAt(count) < 0x80) {
            count++;
        }
        return count;
    }

    private static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** Besides spaces, pasting and joining files leave no-break and zero-width ones. */
    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0x80 && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }
}
