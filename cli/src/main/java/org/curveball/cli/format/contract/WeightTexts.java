package org.curveball.cli.format.contract;

import java.util.regex.Pattern;
import org.curveball.cli.format.table.CellValues;
import org.curveball.graph.EdgeException;
import org.curveball.option.InputException;
import org.curveball.option.Message;

/** Reads the weights of a file's edges. The texts themselves stay with the file, which writes them back as they were spelled. */
final class WeightTexts {
    /** One thousand in some locales, and one in others. */
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

    private WeightTexts() {}

    static double[] parse(GraphFile file, EdgeValue column) {
        double[] weights = new double[file.edgeCount()];
        int firstComma = -1;
        boolean anyPoint = false;
        boolean anyDecimalComma = false;
        for (int edge = 0; edge < weights.length; edge++) {
            String text = column.ofEdge().apply(edge);
            if (!CellValues.isNumber(text) && !CellValues.isOne(text)) {
                throw refusal(
                        file, column, edge, "which is no finite number. Put a weight there, or leave the edge out.");
            }
            weights[edge] = Character.isLetter(text.charAt(0)) ? 1 : Double.parseDouble(text.replace(',', '.'));
            anyPoint |= text.indexOf('.') >= 0;
            if (text.indexOf(',') >= 0) {
                firstComma = firstComma < 0 ? edge : firstComma;
                anyDecimalComma = anyDecimalComma || !THOUSANDS.matcher(text).matches();
            }
        }
        if (firstComma >= 0 && (anyPoint || !anyDecimalComma)) {
            throw refusal(
                    file,
                    column,
                    firstComma,
                    "and that comma may mark thousands or decimals. Write all weights with a decimal point, and no mark for thousands.");
        }
        return weights;
    }

    private static InputException refusal(GraphFile file, EdgeValue column, int edge, String problem) {
        return file.file.error(
                file.line(edge),
                "%s is %s for %s, %s",
                column.words(),
                Message.quote(column.ofEdge().apply(edge)),
                EdgeException.pairOf(file.graph(), edge),
                problem);
    }
}
