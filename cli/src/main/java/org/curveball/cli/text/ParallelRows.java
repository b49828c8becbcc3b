package org.curveball.cli.text;

import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import org.curveball.chain.Workers;

/** Formats rows on several threads, and writes them in order. */
public final class ParallelRows {
    private static final int ROWS_IN_PART = 1 << 14;

    /** Formats a range of rows. It is called from several threads at once. */
    public interface Formatter {
        void format(int from, int to, TextBuffer out) throws IOException;
    }

    private ParallelRows() {}

    /** Writes so many rows. With none, the formatter is still called once. */
    public static void write(int rows, int threads, Formatter formatter, Writer out, String newline)
            throws IOException {
        int parts = 1 + (rows - 1) / ROWS_IN_PART;
        CharArrayWriter[] texts = new CharArrayWriter[Math.min(parts, 4 * threads)];
        Arrays.setAll(texts, part -> new CharArrayWriter());
        try (Workers workers = new Workers(threads, () -> {})) {
            for (int done = 0; done < parts; done += texts.length) {
                int first = done;
                int count = Math.min(texts.length, parts - done);
                workers.forEach(count, (worker, part) -> {
                    int from = (first + part) * ROWS_IN_PART;
                    format(formatter, from, Math.min(rows, from + ROWS_IN_PART), new TextBuffer(texts[part], newline));
                });
                for (int part = 0; part < count; part++) {
                    texts[part].writeTo(out);
                    texts[part].reset();
                }
            }
        }
    }

    private static void format(Formatter formatter, int from, int to, TextBuffer text) {
        try {
            formatter.format(from, to, text);
            text.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
