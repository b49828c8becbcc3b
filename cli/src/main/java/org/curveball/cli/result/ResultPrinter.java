package org.curveball.cli.result;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.curveball.cli.report.Json;
import org.curveball.cli.report.Table;
import org.curveball.cli.text.FormulaGuard;
import org.curveball.study.Result;
import org.curveball.study.ResultField;
import org.jspecify.annotations.Nullable;

/** Prints the rows of an analysis as a table, as JSON or as CSV. Rows are made as they are printed. */
public record ResultPrinter<T>(Result<T> result) {
    public void printTable(Writer out) throws IOException {
        List<ResultField<T>> columns = columns();
        Table.print(
                columns.stream().map(ResultField::heading).toList(),
                each(row -> cells(row, columns, ResultField::forPeople)),
                out);
    }

    /** Returns the table of some rows, for a page, less the columns that are empty in them or that the page states. */
    Table table(List<T> rows) {
        List<ResultField<T>> columns = columns().stream()
                .filter(column -> !result.facts().containsKey(column.name()))
                .filter(column -> rows.stream().anyMatch(row -> column.value().apply(row) != null))
                .toList();
        Table table = new Table(columns.stream().map(ResultField::heading).toList());
        rows.forEach(
                row -> table.row(cells(row, columns, ResultField::forPeople).toArray()));
        return table;
    }

    public void printJson(Writer out) throws IOException {
        Json.print(result.asDocument(), out);
    }

    public void printCsv(Writer out) throws IOException {
        List<ResultField<T>> columns = columns();
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        try {
            csv.writeRecord(
                    columns.stream().map(column -> csvCell(column.name())).toList());
            each(row -> cells(row, columns, ResultField::value).stream()
                            .map(ResultPrinter::csvCell)
                            .toList())
                    .forEach(csv::writeRecord);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        csv.flush();
    }

    private static String csvCell(@Nullable Object cell) {
        return cell instanceof String text ? FormulaGuard.add(text) : Objects.toString(cell, "");
    }

    private List<ResultField<T>> columns() {
        return result.fields().stream()
                .filter(field -> field.shown() == ResultField.Shown.EVERYWHERE)
                .toList();
    }

    private List<@Nullable Object> cells(
            T row, List<ResultField<T>> columns, Function<ResultField<T>, Function<T, @Nullable Object>> form) {
        List<@Nullable Object> cells = new ArrayList<>(columns.size());
        columns.forEach(column -> {
            Object cell = result.named(form.apply(column).apply(row));
            cells.add(
                    cell instanceof List<?> items
                            ? items.stream().map(String::valueOf).collect(joining(" | "))
                            : cell);
        });
        return cells;
    }

    private <R> Iterable<R> each(Function<T, R> convert) {
        return () -> result.stream().map(convert).iterator();
    }
}
