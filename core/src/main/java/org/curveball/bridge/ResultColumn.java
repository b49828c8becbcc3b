package org.curveball.bridge;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.curveball.study.Result;
import org.curveball.study.ResultField;
import org.jspecify.annotations.Nullable;

/**
 * One field of all rows of a result, in arrays.
 *
 * @param kind "real", "whole" or "truth", which are in {@code numbers} with NaN for none; "reals", with as many numbers in each
 *     row; or "text", "node" or "key", which are indices of {@code texts} with -1 for none. A node is its name, and the parts of a
 *     key are parted by {@link #BETWEEN_PARTS}.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ResultColumn(String name, String kind, double[] numbers, int[] codes, String[] texts) {
    public static final String BETWEEN_PARTS = "\u001f";

    /** Returns the columns of the command line's table, and the samples' values if there are any. */
    public static <T> List<ResultColumn> of(Result<T> result) {
        List<ResultField<T>> fields = result.fields().stream()
                .filter(field -> field.shown() == ResultField.Shown.EVERYWHERE
                        || field.name().equals("values"))
                .toList();
        List<ColumnBuilder> columns = fields.stream()
                .map(field -> new ColumnBuilder(field.name(), result))
                .toList();
        for (int row = 0; row < result.size(); row++) {
            T values = result.get(row);
            for (int field = 0; field < fields.size(); field++) {
                columns.get(field).set(row, fields.get(field).value().apply(values));
            }
        }
        return columns.stream().map(ColumnBuilder::build).toList();
    }

    private static final class ColumnBuilder {
        private final String name;
        private final Result<?> result;
        private final Map<String, Integer> texts = new LinkedHashMap<>();
        private String kind = "real";
        private double[] numbers = {};
        private int[] codes = {};

        ColumnBuilder(String name, Result<?> result) {
            this.name = name;
            this.result = result;
        }

        void set(int row, @Nullable Object value) {
            if (value instanceof List<?> values && name.equals("values")) {
                kind = "reals";
                int width = (int) result.samples();
                requireNumbers(width);
                IntStream.range(0, values.size())
                        .forEach(sample -> numbers[row * width + sample] = ((Number) values.get(sample)).doubleValue());
            } else if (value instanceof Number || value instanceof Boolean) {
                // One real number makes a column of counts real.
                boolean whole = !(value instanceof Double) && (numbers.length == 0 || kind.equals("whole"));
                kind = value instanceof Boolean ? "truth" : whole ? "whole" : "real";
                requireNumbers(1);
                numbers[row] = value instanceof Number number ? number.doubleValue() : value.equals(true) ? 1 : 0;
            } else if (value != null) {
                kind = value instanceof List ? "key" : value instanceof ResultField.NodeValue ? "node" : "text";
                if (codes.length == 0) {
                    codes = new int[result.size()];
                    Arrays.fill(codes, -1);
                }
                codes[row] = texts.computeIfAbsent(text(value), unseen -> texts.size());
            }
        }

        private void requireNumbers(int width) {
            if (numbers.length == 0) {
                numbers = new double[result.size() * width];
                Arrays.fill(numbers, Double.NaN);
            }
        }

        private String text(Object value) {
            return value instanceof List<?> parts
                    ? parts.stream().map(this::text).collect(Collectors.joining(BETWEEN_PARTS))
                    : value instanceof ResultField.NodeValue node
                            ? result.graph().nodeName(node.node())
                            : value.toString();
        }

        ResultColumn build() {
            if (codes.length == 0) {
                requireNumbers(1);
            }
            return new ResultColumn(name, kind, numbers, codes, texts.keySet().toArray(String[]::new));
        }
    }
}
