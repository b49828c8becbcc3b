package org.curveball.frontend;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.curveball.statistics.structure.Tetrad;
import org.jspecify.annotations.Nullable;

/** {@code test}: a row for each number and type. */
public final class TestStudy implements Study<Finding> {
    private final TestOptions options;

    public TestStudy(Settings settings) {
        options = new TestOptions(settings).requireConsistent();
    }

    @Override
    public int samples() {
        return options.samples();
    }

    @Override
    public List<String> attributes() {
        return options.attributes();
    }

    @Override
    public ResultTable<Finding> run(Sampler sampler, Dialect dialect, Study.Listener listener) {
        SignificanceTest test = SignificanceTest.of(sampler, options);
        listener.expects(test.estimatePatternTime());
        listener.needs(test.estimateBytes());
        return table(test.run(), sampler, options, dialect);
    }

    /** Returns the result for findings from so many samples. */
    public static ResultTable<Finding> table(List<Finding> findings, Sampler sampler, int samples, Dialect dialect) {
        return table(findings, sampler, TestOptions.DEFAULT.withSamples(samples), dialect);
    }

    /** Returns the result for findings under these options. */
    public static ResultTable<Finding> table(
            List<Finding> findings, Sampler sampler, TestOptions options, Dialect dialect) {
        int samples = options.samples();
        boolean keyed = findings.stream().anyMatch(finding -> finding.key() != null);
        Map<String, String> warningOfType = Finding.warnings(findings, sampler.space(), dialect);
        Map<String, String> warningOfName = ConstantNumbers.warnings(findings, sampler, dialect);
        List<ResultField<Finding>> fields = new ArrayList<>(List.of(
                ResultField.of(
                        "type",
                        findings.stream().anyMatch(finding -> !finding.type().isEmpty()),
                        finding -> finding.type().isEmpty() ? null : finding.type()),
                new ResultField<>("name", "statistic", ResultField.Shown.EVERYWHERE, Finding::name, Finding::name),
                ResultField.of("key", keyed, TestStudy::key),
                new ResultField<>(
                        "description",
                        "description",
                        findings.stream().anyMatch(finding -> finding.description() != null)
                                ? ResultField.Shown.EVERYWHERE
                                : ResultField.Shown.WITH_KEYS,
                        Finding::description,
                        TestStudy::brief),
                ResultField.of(
                        "between",
                        findings.stream().anyMatch(finding -> finding.between() != null),
                        finding -> finding.between() == null ? null : Option.word(finding.between())),
                compared("observed", Comparison::observed),
                compared("mean", Comparison::mean),
                compared("sd", Comparison::sd),
                compared("z", Comparison::z),
                pValue("pLess", Comparison::pLess),
                pValue("pGreater", Comparison::pGreater),
                pValue("pTwoSided", Comparison::pTwoSided),
                new ResultField<>(
                        "pAdjusted",
                        "pAdjusted",
                        keyed ? ResultField.Shown.EVERYWHERE : ResultField.Shown.WITH_KEYS,
                        Finding::pAdjusted,
                        finding -> rounded(finding.pAdjusted(), finding.comparison())),
                compared("samples", Comparison::samples),
                compared("effectiveSamples", comparison -> Math.round(comparison.effectiveSamples())),
                ResultField.inCypher(
                        "warning",
                        finding -> warningOfName.getOrDefault(finding.name(), warningOfType.get(finding.type())))));
        if (options.keepsValues()) {
            fields.add(ResultField.of("values", false, Finding::values));
        }
        ResultTable<Finding> table = new ResultTable<>("statistics", fields, findings, sampler, samples);
        if (keyed) {
            table.facts.put("correction", Option.word(options.correction()));
        }
        table.warnings.addAll(warningOfType.values());
        table.warnings.addAll(warningOfName.values());
        // A key's row shows the same, and there can be millions.
        findings.stream()
                .filter(finding -> finding.key() == null)
                .forEach(finding ->
                        finding.note(samples).ifPresent(text -> table.notes.add(new ResultTable.Note("note", text))));
        return table;
    }

    /** Returns the description, but for a motif only its edges: its pattern would fill a screen. */
    public static @Nullable String brief(Finding finding) {
        String description = finding.description();
        Finding.Key key = finding.key();
        return description != null && key != null && finding.statistic() == Statistic.MOTIFS4
                ? new Tetrad(Integer.parseInt(key.names().get(0))).sketch(!description.contains("->("))
                : description;
    }

    private static @Nullable List<?> key(Finding finding) {
        Finding.Key key = finding.key();
        if (key == null) {
            return null;
        }
        return key.nodes().isEmpty()
                ? key.names()
                : key.nodes().stream().map(ResultField.NodeValue::new).toList();
    }

    private static ResultField<Finding> compared(String name, Function<Comparison, @Nullable Number> value) {
        return ResultField.of(name, finding -> value.apply(finding.comparison()));
    }

    private static ResultField<Finding> pValue(String name, Function<Comparison, @Nullable Double> p) {
        return new ResultField<>(
                name,
                name,
                ResultField.Shown.EVERYWHERE,
                finding -> p.apply(finding.comparison()),
                finding -> rounded(p.apply(finding.comparison()), finding.comparison()));
    }

    /** Shows a p-value to the digits that its samples resolve: three for 999, and one more where that is not exact. */
    public static @Nullable BigDecimal rounded(@Nullable Double p, Comparison of) {
        int decimals = Math.max(3, Long.toString(of.samples()).length());
        boolean exact = (long) Math.pow(10, decimals) % (of.samples() + 1) == 0;
        return p == null ? null : BigDecimal.valueOf(p).setScale(exact ? decimals : decimals + 1, RoundingMode.HALF_UP);
    }
}
