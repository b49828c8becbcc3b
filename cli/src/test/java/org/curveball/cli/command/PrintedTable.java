package org.curveball.cli.command;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a table that a command printed into rows, with their cells under the names of its first line. */
final class PrintedTable {
    private PrintedTable() {}

    static List<Map<String, String>> ofCsv(String text) {
        return rows(text, ",");
    }

    static List<Map<String, String>> ofAligned(String text) {
        return rows(text, " {2,}");
    }

    private static List<Map<String, String>> rows(String text, String separator) {
        List<String[]> lines =
                text.lines().map(line -> line.split(separator, -1)).toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i])))
                .toList();
    }
}
