package org.curveball.cli.text;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;

/** Rows whose cells are parted by one character. FastCSV finds the cells; their quotes are then put back. */
final class DelimitedRows implements RowReader {
    private final TextFile file;
    private final int firstLine;
    private final char delimiter;
    private final TextRow row = new TextRow();
    private final Iterator<TextRow> records;

    DelimitedRows(TextFile file, Reader text, int firstLine, char delimiter) {
        this.file = file;
        this.firstLine = firstLine;
        this.delimiter = delimiter;
        records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(CheckedReader.LONGEST_LINE)
                .build(new Assembler(), text)
                .iterator();
    }

    @Override
    public @Nullable TextRow next() {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (CsvParseException e) {
            // FastCSV wraps whatever is thrown while it reads.
            if (e.getCause() instanceof InputException fromReader) {
                throw fromReader;
            }
            if (e.getCause() instanceof OutOfMemoryError outOfMemory) {
                throw outOfMemory;
            }
            throw file.error(
                    row.line(),
                    "a quote is not closed, or text follows the closing quote. Put the whole cell in quotes, and"
                            + " write a quote inside it twice and not as \\\", as R's write.table does with qmethod = 'double'.");
        }
    }

    private final class Assembler extends CsvCallbackHandler<TextRow> {
        private char[] chars = new char[256];
        private int length;
        private boolean inDictionary;
        private boolean inTuple;

        @Override
        protected void beginRecord(long line) {
            row.clear(firstLine - 1 + line);
            length = 0;
            inDictionary = false;
            inTuple = false;
        }

        @Override
        protected void addField(char[] field, int offset, int count, boolean quoted) {
            if (length + 2 * count + 3 > chars.length) {
                chars = Arrays.copyOf(chars, 2 * (length + count + 2));
            }
            if (row.size() > 0) {
                chars[length++] = delimiter;
            }
            if (quoted || inDictionary || inTuple || (count > 0 && (field[offset] == '(' || field[offset] == '{'))) {
                addEnclosed(field, offset, count, quoted);
            } else {
                for (int i = offset; i < offset + count; i++) {
                    chars[length++] = field[i];
                }
                row.endCell(length);
            }
        }

        /** Kept apart from plain cells, so that their path stays short enough to be inlined. */
        private void addEnclosed(char[] field, int offset, int count, boolean quoted) {
            // NetworkX writes a tuple as (1, 2), unquoted whatever the delimiter.
            boolean continues = inDictionary || (inTuple && count > 0 && field[offset] == ' ' && !quoted);
            if (quoted) {
                appendQuoted(field, offset, count);
            } else {
                System.arraycopy(field, offset, chars, length, count);
                length += count;
            }
            // NetworkX ends a row with {'weight': 1, 'kind': 'x'}, unquoted whatever the delimiter.
            if (continues) {
                row.extendCell(length);
            } else {
                inDictionary =
                        !quoted && row.size() >= 2 && count > 2 && field[offset] == '{' && field[offset + 1] == '\'';
                row.endCell(length);
            }
            inDictionary = inDictionary && chars[length - 1] != '}';
            inTuple = delimiter == ',' && TextRow.isOpenTuple(chars, row.start(row.size() - 1), length);
        }

        private void appendQuoted(char[] field, int offset, int count) {
            chars[length++] = '"';
            for (int i = offset; i < offset + count; i++) {
                chars[length++] = field[i];
                if (field[i] == '"') {
                    chars[length++] = '"';
                }
            }
            chars[length++] = '"';
        }

        @Override
        protected void setEmpty() {
            row.endCell(0);
        }

        @Override
        protected void setComment(char[] comment, int offset, int count) {
            throw new IllegalStateException("Comments are read as rows");
        }

        @Override
        protected TextRow buildRecord() {
            row.view(chars, 0);
            return row;
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return row.size();
        }
    }
}
