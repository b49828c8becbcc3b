package org.curveball.statistics;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/**
 * The pairs on one side of one type, which are corrected together.
 *
 * @param size the n(n - 1)/2 pairs that the correction counts, listed or not
 * @param pairs the listed pairs by rising p-value, and within that by falling distance from what was expected. A pair
 *     that is not listed has a p-value of 1.
 * @param significant how many pairs are significant; they come first
 * @param filledCells in a multigraph, the test of {@link Statistic#FILLED_CELLS} on the first samples
 */
public record PairFamily(
        String type,
        Side between,
        long size,
        List<Pair> pairs,
        int significant,
        PairOptions options,
        @Nullable Comparison filledCells) {

    /** Returns the fewest samples with which a pair can be significant even if no other is. */
    public BigInteger samplesNeeded() {
        long tests = options.correction() == Correction.NONE ? 1 : Math.max(1, size);
        return BigDecimal.valueOf(tests * options.alternative().extreme(1, 1))
                .divide(BigDecimal.valueOf(options.alpha()), 0, RoundingMode.CEILING)
                .toBigInteger()
                .subtract(BigInteger.ONE);
    }

    /** Says so if the null model does not suit the graph, or there were too few samples for any pair to pass. */
    public List<String> warnings(Dialect dialect) {
        Optional<String> repeats =
                Optional.ofNullable(filledCells).flatMap(filled -> RepeatWarning.of(type, filled, dialect));
        return Stream.concat(repeats.stream(), tooFewSamples(dialect).stream()).toList();
    }

    /** Returns the {@link #warnings} as one text. */
    public Optional<String> warning(Dialect dialect) {
        return warnings(dialect).stream().reduce((first, second) -> first + " " + second);
    }

    private Optional<String> tooFewSamples(Dialect dialect) {
        BigInteger needed = samplesNeeded();
        BigInteger drawn = BigInteger.valueOf(options.samples());
        if (significant > 0 || pairs.isEmpty() || needed.compareTo(drawn) <= 0) {
            return Optional.empty();
        }
        // Benjamini-Hochberg lets many pairs pass together where one could not.
        double together = Math.ceil((needed.doubleValue() + 1) / (options.samples() + 1));
        boolean onlyTogether = options.correction() == Correction.BH && together <= pairs.size();
        String remedy = needed.compareTo(BigInteger.valueOf(SampleCount.MAX)) <= 0
                ? dialect.spell(Option.SAMPLES.is(needed)) + " or more would do."
                : String.format(Locale.ROOT, "That would take %,d samples, more than can be drawn.", needed);
        return Optional.of(String.format(
                Locale.ROOT,
                "Too few samples: with %,d, none of the %,d pairs of %s%s can pass at %s%s. %s",
                options.samples(),
                size,
                Option.word(between),
                type.isEmpty() ? "" : " in type '" + type + "'",
                BigDecimal.valueOf(options.alpha()).stripTrailingZeros().toPlainString(),
                onlyTogether ? String.format(Locale.ROOT, " unless %,.0f do so together", together) : "",
                remedy));
    }
}
