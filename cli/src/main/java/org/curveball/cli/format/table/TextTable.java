package org.curveball.cli.format.table;

import static java.util.stream.Collectors.joining;
import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.option.InputException;
import org.curveball.option.Offer;
import org.curveball.option.Question;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * Where the rows of a file start and how they are cut.
 *
 * @param width the number of columns: the header's, or else that of the longest early row
 */
public record TextTable(
        TextFile file, char delimiter, @Nullable Header header, int firstLine, int width, CommentRule comments) {
    /** Stands for a column that the file does not have. Columns are counted from 0. */
    public static final int ABSENT = -1;

    /**
     * The line that names the columns.
     *
     * @param names one for each column
     * @param commented whether the line is a comment, as in SNAP's files
     * @param oneShort whether it has no cell above the first column, as R writes it
     */
    public record Header(int line, List<String> names, boolean commented, boolean oneShort) {}

    /** Starts to read the rows below the header. */
    public RowReader rows() throws IOException {
        return file.rows(firstLine, delimiter);
    }

    /** Returns everything above the first row, as typed. */
    public String preamble() {
        return file.text(0, firstLine);
    }

    /** Returns how many comments, titles and blank lines stand above the header or the first row. */
    public int linesAbove() {
        return (header == null ? firstLine : header.line()) - 1;
    }

    /** Returns the names of the columns; none without a header. */
    public List<String> names() {
        return header == null ? List.of() : header.names();
    }

    /** Returns a column's name, which may be empty. */
    public String name(int column) {
        return column < names().size() ? names().get(column) : "";
    }

    /** Returns a column as messages show it: its number, and its name if it has one. */
    public String describe(int column) {
        return "column " + (column + 1) + (name(column).isEmpty() ? "" : " " + quote(name(column)));
    }

    public String describe(List<Integer> composite) {
        return composite.stream().map(this::describe).collect(joining(" with "));
    }

    /** Returns for the summary how the text was cut. */
    public String describe() {
        return Delimiters.name(delimiter) + "-separated, "
                + (header == null ? "no header" : "header on line " + header.line());
    }

    public InputException error(long line, String template, Object... arguments) {
        return file.error(line, template, arguments);
    }

    /** Returns a question about the whole table, placed at its header or else its first row. */
    public Question ask(List<Offer> offers, String template, Object... arguments) {
        return file.ask(linesAbove() + 1L, offers, template, arguments);
    }

    /** Returns the column that an option gives by name, in any case, or by number from 1. {@code age} also stands for {@code age:int}. */
    public int column(Object option, String given) {
        if (isNumber(given) && Integer.parseInt(given) >= 1 && Integer.parseInt(given) <= width) {
            return Integer.parseInt(given) - 1;
        }
        int found = find(names(), TextRow.valueOf(given));
        found = found != ABSENT || given.isEmpty()
                ? found
                : find(
                        names().stream()
                                .map(name -> Neo4jField.of(name).property())
                                .toList(),
                        given);
        if (found != ABSENT) {
            return found;
        }
        String remedy = header == null || isNumber(given)
                ? "Give a number from 1 to " + width + "."
                : Suggestion.among(names(), given);
        throw new InputException("%s has no column %s for %s. %s", file.name(), quote(given), option, remedy);
    }

    /** Returns where a list has a name as it is spelled, or else in any case. */
    public static int find(List<String> names, String given) {
        IntStream alike =
                IntStream.range(0, names.size()).filter(i -> names.get(i).equalsIgnoreCase(given));
        return names.contains(given) ? names.indexOf(given) : alike.findFirst().orElse(ABSENT);
    }

    public static boolean isNumber(String given) {
        return given.matches("\\d{1,9}");
    }
}
