package org.curveball.cli.text;

import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Objects;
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
        int atOnce = Math.min(parts, 4 * threads);
        CharArrayWriter[] texts = new CharArrayWriter[2 * atOnce];
        Arrays.setAll(texts, part -> new CharArrayWriter());
        try (Workers workers = new Workers(parts == 1 ? 1 : threads, () -> {})) {
            for (int done = 0; done < parts + atOnce; done += atOnce) {
                int first = done;
                // One thread writes the parts of the last turn, while the others format the next.
                workers.forEach(1 + Math.max(0, Math.min(atOnce, parts - first)), (worker, task) -> {
                    int part = first + task - 1;
                    try {
                        if (task == 0) {
                            drain(texts, Math.max(0, first - atOnce), Math.min(first, parts), out);
                        } else {
                            TextBuffer text = new TextBuffer(texts[part % texts.length], newline);
                            formatter.format(part * ROWS_IN_PART, Math.min(rows, (part + 1) * ROWS_IN_PART), text);
                            text.flush();
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static void drain(CharArrayWriter[] texts, int from, int to, Writer out) throws IOException {
        for (int part = from; part < to; part++) {
            texts[part % texts.length].writeTo(out);
            texts[part % texts.length].reset();
        }
    }
}
