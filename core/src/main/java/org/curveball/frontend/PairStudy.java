package org.curveball.frontend;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Pair;
import org.curveball.statistics.PairFamily;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.view.ComputedList;
import org.jspecify.annotations.Nullable;

/** {@code pairs}: a row for each listed pair, by type and side, and within those by rising p-value. */
public final class PairStudy implements Study<PairStudy.Listed> {
    /** A pair with what its family has in common. */
    public record Listed(Pair pair, FamilyFacts family) {}

    /** What JSON says of a {@link PairFamily}. */
    public record FamilyFacts(
            @Nullable String type,
            String between,
            long size,
            long listed,
            int significant,
            BigInteger samplesNeeded,
            @Nullable String warning) {
        FamilyFacts(PairFamily family, Dialect dialect) {
            this(
                    family.type().isEmpty() ? null : family.type(),
                    Option.word(family.between()),
                    family.size(),
                    family.candidates(),
                    family.significant(),
                    family.samplesNeeded(),
                    family.warning(dialect).orElse(null));
        }
    }

    private final PairOptions options;

    public PairStudy(Settings settings) {
        options = new PairOptions(settings);
    }

    @Override
    public int samples() {
        return options.samples();
    }

    @Override
    public ResultTable<Listed> run(Sampler sampler, Dialect dialect, Study.Listener listener) {
        PairTest test = PairTest.of(sampler, options);
        listener.needs(test.estimateBytes());
        List<PairFamily> families = test.run(listener::expects);
        List<FamilyFacts> facts = families.stream()
                .map(family -> new FamilyFacts(family, dialect))
                .toList();
        List<ResultField<Listed>> fields = List.of(
                ResultField.type(sampler.observed(), row -> Objects.requireNonNullElse(row.family.type, "")),
                ResultField.of("between", row -> row.family.between),
                ResultField.of("first", row -> new ResultField.NodeValue(row.pair.first())),
                ResultField.of("second", row -> new ResultField.NodeValue(row.pair.second())),
                ResultField.of("observed", row -> (long) row.pair.observed()),
                ResultField.of("expected", row -> row.pair.expected()),
                ResultField.of("p", row -> row.pair.p()),
                ResultField.of("pAdjusted", row -> row.pair.pAdjusted()),
                ResultField.of("significant", row -> row.pair.significant()),
                ResultField.of("pLess", row -> row.pair.pLess()),
                ResultField.of("pGreater", row -> row.pair.pGreater()),
                ResultField.inCypher("warning", row -> row.family.warning));
        ResultTable<Listed> table = new ResultTable<>("pairs", fields, rows(families, facts), sampler, samples());
        table.facts.put("alternative", Option.word(options.alternative()));
        table.facts.put("correction", Option.word(options.correction()));
        table.facts.put("alpha", options.alpha());
        table.facts.put("families", facts);
        facts.forEach(family -> table.notes.add(new ResultTable.Note(family.between, describe(family))));
        families.forEach(family -> table.warnings.addAll(family.warnings(dialect)));
        return table;
    }

    private List<Listed> rows(List<PairFamily> families, List<FamilyFacts> facts) {
        NavigableMap<Integer, Integer> familyAtRow = new TreeMap<>();
        int rows = 0;
        for (int family = 0; family < facts.size(); family++) {
            familyAtRow.put(rows, family);
            rows += families.get(family).pairs().size();
        }
        return new ComputedList<>(rows, row -> {
            Map.Entry<Integer, Integer> start = Objects.requireNonNull(familyAtRow.floorEntry(row));
            return new Listed(
                    families.get(start.getValue()).pairs().get(row - start.getKey()), facts.get(start.getValue()));
        });
    }

    private String describe(FamilyFacts family) {
        return String.format(
                Locale.ROOT,
                "%s%,d significant of %,d pair%s (%,d candidates); alternative %s, correction %s, alpha %s",
                family.type == null ? "" : "type '" + family.type + "': ",
                family.significant,
                family.size,
                family.size == 1 ? "" : "s",
                family.listed,
                Option.word(options.alternative()),
                Option.word(options.correction()),
                options.alpha());
    }
}
