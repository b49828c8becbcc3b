package org.curveball.cli.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/**
 * Hides the quotes that R's {@code write.table} and neo4j-admin escape as {@code \"}, so that they end no cell. That is
 * done only on a line whose quotes pair up in this way and not in that of CSV, where {@code "C:\"} is a whole cell.
 */
final class BackslashQuotes extends Reader {
    /** Stands for a hidden quote. No text holds it. */
    static final char HIDDEN = 0;

    private final Reader text;
    private final char delimiter;
    private char[] chars = new char[1 << 14];
    private int position;

    /** The end of the whole lines in the buffer. */
    private int ready;

    private int limit;

    BackslashQuotes(Reader text, char delimiter) {
        this.text = text;
        this.delimiter = delimiter;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (position == ready && !refill()) {
            return -1;
        }
        int count = Math.min(length, ready - position);
        System.arraycopy(chars, position, into, offset, count);
        position += count;
        return count;
    }

    private boolean refill() throws IOException {
        System.arraycopy(chars, ready, chars, 0, limit - ready);
        limit -= ready;
        position = 0;
        ready = 0;
        while (ready == 0) {
            chars = limit < chars.length ? chars : Arrays.copyOf(chars, 2 * limit);
            int count = text.read(chars, limit, chars.length - limit);
            if (count < 0) {
                ready = limit;
                break;
            }
            for (int at = limit + count; at > limit && ready == 0; at--) {
                ready = isLineEnd(chars[at - 1]) ? at : 0;
            }
            limit += count;
        }
        for (int at = nextEscape(0); at < ready; ) {
            at = nextEscape(hideInLineOf(at));
        }
        return ready > 0;
    }

    private int nextEscape(int from) {
        for (int at = from; at < ready - 1; at++) {
            if (chars[at] == '\\' && chars[at + 1] == '"') {
                return at;
            }
        }
        return ready;
    }

    /** Returns the line's end. */
    private int hideInLineOf(int escape) {
        int start = escape;
        int end = escape;
        while (start > 0 && !isLineEnd(chars[start - 1])) {
            start--;
        }
        while (end < ready && !isLineEnd(chars[end])) {
            end++;
        }
        String line = new String(chars, start, end - start);
        String hidden = line.replace("\\\"", "\\" + HIDDEN);
        if (!isWellQuoted(line) && isWellQuoted(hidden) && hidden.indexOf('"') >= 0) {
            hidden.getChars(0, hidden.length(), chars, start);
        }
        return end;
    }

    /** Returns whether each quote opens a cell, closes one, or is doubled. */
    private boolean isWellQuoted(String line) {
        boolean open = false;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            int beside = open ? at + 1 : at - 1;
            if (beside >= 0 && beside < line.length() && !isBoundary(line.charAt(beside))) {
                return false;
            }
            open = !open;
        }
        return !open;
    }

    private boolean isBoundary(char c) {
        return c == delimiter || c == '"' || c == ' ' || c == '\t';
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
