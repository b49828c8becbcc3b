package org.curveball.cli.text;

import java.util.ArrayList;
import java.util.List;

/** A list of texts, joined in pages so that each costs its characters and one int. */
public final class TextList {
    private static final int PAGE_BITS = 10;
    private static final int LAST_IN_PAGE = (1 << PAGE_BITS) - 1;

    private final List<StringBuilder> pages = new ArrayList<>();
    private final IntList ends = new IntList();

    public int size() {
        return ends.size();
    }

    /** Adds a cell as typed; an empty one if the row is too short. */
    public void add(TextRow row, int cell) {
        if (cell < row.size()) {
            add(row.chars(), row.start(cell), row.end(cell));
        } else {
            add("");
        }
    }

    public void add(String text) {
        ends.add(openPage().append(text).length());
    }

    public void add(char[] chars, int from, int to) {
        ends.add(openPage().append(chars, from, to - from).length());
    }

    private StringBuilder openPage() {
        if ((size() & LAST_IN_PAGE) == 0) {
            if (size() > 0) {
                page(size() - 1).trimToSize();
            }
            pages.add(new StringBuilder());
        }
        return page(size());
    }

    public String get(int index) {
        return page(index).substring(start(index), ends.get(index));
    }

    public void appendTo(TextBuffer out, int index) {
        out.append(page(index), start(index), ends.get(index));
    }

    /** Reads where a text ends, for the effect on the cache. */
    int peekAtEnd(int index) {
        return ends.get(index);
    }

    /** Reads a text's bounds and first character, for their effect on the cache. */
    int peek(int index) {
        int start = start(index);
        return start < ends.get(index) ? page(index).charAt(start) : 0;
    }

    boolean matches(int index, char[] chars, int from, int to) {
        int start = start(index);
        if (ends.get(index) - start != to - from) {
            return false;
        }
        StringBuilder page = page(index);
        for (int i = from; i < to; i++) {
            if (page.charAt(start++) != chars[i]) {
                return false;
            }
        }
        return true;
    }

    private StringBuilder page(int index) {
        return pages.get(index >>> PAGE_BITS);
    }

    private int start(int index) {
        return (index & LAST_IN_PAGE) == 0 ? 0 : ends.get(index - 1);
    }
}
