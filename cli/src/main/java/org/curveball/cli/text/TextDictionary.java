package org.curveball.cli.text;

/** Numbers distinct texts from 0, in the order in which they first appear. */
public final class TextDictionary {
    /** Whole numbers below this, the usual names in large graphs, are looked up without hashing. */
    private static final int SMALL_NUMBERS = 1 << 24;

    private final TextList texts = new TextList();

    /** One more than the id, by the number that the text spells. */
    private final IntList byNumber = new IntList();

    /** Open addressing. A slot holds a hash in its upper half and one more than the id in its lower. */
    private long[] slots = new long[64];

    private int hashed;

    /** Written so that the compiler cannot drop the reads that prefetch. */
    int prefetched;

    public int size() {
        return texts.size();
    }

    public String get(int id) {
        return texts.get(id);
    }

    public void appendTo(TextBuffer out, int id) {
        texts.appendTo(out, id);
    }

    /** Brings the texts of these ids into the cache. See {@link CellBatch} for why. */
    public void prefetch(int[] ids, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += texts.peekAtEnd(ids[i]);
        }
        for (int i = 0; i < count; i++) {
            sum += texts.peek(ids[i]);
        }
        prefetched = sum;
    }

    /** Brings into the cache what a look-up of these keys will read. */
    void prefetchKeys(int[] keys, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += keys[i] >= 0 ? byNumber.get(keys[i]) : (int) slots[keys[i] & (slots.length - 1)];
        }
        for (int i = 0; i < count && hashed > 0; i++) {
            int id = keys[i] >= 0 ? -1 : (int) slots[keys[i] & (slots.length - 1)] - 1;
            sum += id < 0 ? 0 : texts.peek(id);
        }
        prefetched = sum;
    }

    /** Returns the id of a cell as typed; of the empty text if the row is too short. */
    public int idOf(TextRow row, int cell) {
        return cell < row.size() ? idOf(row.chars(), row.start(cell), row.end(cell)) : idOf("");
    }

    public int idOf(String text) {
        return idOf(text.toCharArray(), 0, text.length());
    }

    public boolean contains(String text) {
        char[] chars = text.toCharArray();
        int key = key(chars, 0, chars.length);
        return key >= 0 ? byNumber.get(key) > 0 : slots[slot(key, chars, 0, chars.length)] != 0;
    }

    private int idOf(char[] chars, int from, int to) {
        return idOf(key(chars, from, to), chars, from, to);
    }

    int idOf(int key, char[] chars, int from, int to) {
        if (key < 0) {
            return hashedId(key, chars, from, to);
        }
        int known = byNumber.get(key);
        if (known > 0) {
            return known - 1;
        }
        texts.add(chars, from, to);
        byNumber.set(key, size());
        return size() - 1;
    }

    /** Returns the small number that a text spells, or else its hash, which is negative. */
    static int key(char[] chars, int from, int to) {
        int number = smallNumber(chars, from, to);
        return number >= 0 ? number : hash(chars, from, to) | Integer.MIN_VALUE;
    }

    /** Returns -1 unless the text is the one usual spelling of a small number: {@code 007} is not {@code 7}. */
    private static int smallNumber(char[] chars, int from, int to) {
        if (to == from || to - from > 8 || (chars[from] == '0' && to - from > 1)) {
            return -1;
        }
        int number = 0;
        for (int i = from; i < to; i++) {
            if (chars[i] < '0' || chars[i] > '9') {
                return -1;
            }
            number = 10 * number + chars[i] - '0';
        }
        return number < SMALL_NUMBERS ? number : -1;
    }

    private static int hash(char[] chars, int from, int to) {
        long mixed = 0;
        for (int i = from; i < to; i++) {
            mixed = (mixed + chars[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32);
    }

    /** Returns the slot that holds the text, or else the free one where it belongs. */
    private int slot(int hash, char[] chars, int from, int to) {
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0
                && !((int) (slots[slot] >>> 32) == hash && texts.matches((int) slots[slot] - 1, chars, from, to))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int hashedId(int hash, char[] chars, int from, int to) {
        int slot = slot(hash, chars, from, to);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        texts.add(chars, from, to);
        slots[slot] = ((long) hash << 32) | size();
        if (++hashed > slots.length / 4 * 3) {
            grow();
        }
        return size() - 1;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
