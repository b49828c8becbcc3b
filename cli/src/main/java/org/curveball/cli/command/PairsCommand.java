package org.curveball.cli.command;

import static org.curveball.option.Option.word;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.curveball.cli.console.Console;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.result.Listing;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.statistics.Alternative;
import org.curveball.statistics.Correction;
import org.curveball.statistics.Pair;
import org.curveball.statistics.PairFamily;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code curveball pairs}. */
@Command(
        name = "pairs",
        description = "Find the pairs that share more, or fewer, neighbours than the degrees explain.",
        footer = {
            "%nExamples:",
            "  curveball pairs matrix.csv --between rows --samples 9999",
            "  curveball pairs matrix.csv --correction bh --significant -o backbone.csv"
        })
public final class PairsCommand implements Subcommand {
    private static final List<String> COLUMNS =
            List.of("type", "between", "first", "second", "observed", "expected", "p", "pAdjusted", "significant");

    record Family(
            @Nullable String type,
            Side between,
            long size,
            int listed,
            int significant,
            BigInteger samplesNeeded,
            @Nullable String warning) {}

    @Parameters(paramLabel = "GRAPH", description = GraphOptions.GRAPH)
    private String graph = "";

    @Mixin
    private SampleOptions samples = new SampleOptions();

    @Mixin
    private SideOption between = new SideOption();

    @Option(
            names = "--alternative",
            paramLabel = "NAME",
            completionCandidates = Alternatives.class,
            description = "The overlap to look for: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private String alternative = word(PairOptions.DEFAULT.alternative());

    @Option(
            names = "--correction",
            paramLabel = "NAME",
            completionCandidates = Corrections.class,
            description = "${COMPLETION-CANDIDATES}; bh is Benjamini-Hochberg. Default: ${DEFAULT-VALUE}.")
    private String correction = word(PairOptions.DEFAULT.correction());

    @Option(
            names = "--alpha",
            paramLabel = "LEVEL",
            description = "The level of significance. Default: ${DEFAULT-VALUE}.")
    private double alpha = PairOptions.DEFAULT.alpha();

    @Option(names = "--significant", description = "List only the significant pairs: the backbone.")
    private boolean onlySignificant;

    @Mixin
    private ListingOptions form = new ListingOptions();

    @Mixin
    private GraphOptions options = new GraphOptions();

    @Override
    public void run(Console console) throws IOException {
        PairOptions chosen = new PairOptions(
                between.side(), Alternative.parse(alternative), Correction.parse(correction), alpha, samples.count());
        Output output = form.output(console, options, graph);
        Job job = options.open(console, graph);
        PairTest test = PairTest.of(job.sampler(), chosen);
        List<PairFamily> families = job.withProgress(chosen.samples(), test::run);
        samples.summarize(job);
        families.forEach(family -> job.summary().line(word(family.between()), describe(family)));
        // Without this an empty backbone would pass for a finding, so --quiet does not hide it.
        Summary always = new Summary(console, false);
        families.stream()
                .flatMap(family -> family.warnings(Dialect.CLI).stream())
                .distinct()
                .forEach(text -> always.line("warning", text));

        Map<String, Object> facts = samples.json(job.sampler());
        facts.put("alternative", chosen.alternative());
        facts.put("correction", chosen.correction());
        facts.put("alpha", chosen.alpha());
        facts.put("families", families.stream().map(PairsCommand::json).toList());
        form.write(output, listing(job.sampler().observed(), families), facts);
    }

    private static String describe(PairFamily family) {
        return String.format(
                Locale.ROOT,
                "%s%,d significant of %s (%,d listed); alternative %s, correction %s, alpha %s",
                family.type().isEmpty() ? "" : "type '" + family.type() + "': ",
                family.significant(),
                Summary.count(family.size(), "pair"),
                family.pairs().size(),
                word(family.options().alternative()),
                word(family.options().correction()),
                family.options().alpha());
    }

    private static Family json(PairFamily family) {
        return new Family(
                family.type().isEmpty() ? null : family.type(),
                family.between(),
                family.size(),
                family.pairs().size(),
                family.significant(),
                family.samplesNeeded(),
                family.warning(Dialect.CLI).orElse(null));
    }

    private Listing listing(IntGraph observed, List<PairFamily> families) {
        NavigableMap<Integer, PairFamily> byFirstRow = new TreeMap<>();
        int rows = 0;
        for (PairFamily family : families) {
            byFirstRow.put(rows, family);
            rows += onlySignificant ? family.significant() : family.pairs().size();
        }
        return new Listing("pairs", COLUMNS, Listing.hasTypes(observed), rows, row -> {
            Map.Entry<Integer, PairFamily> entry = Objects.requireNonNull(byFirstRow.floorEntry(row));
            PairFamily family = entry.getValue();
            Pair pair = family.pairs().get(row - entry.getKey());
            return List.of(
                    family.type(),
                    word(family.between()),
                    observed.nodeName(pair.first()),
                    observed.nodeName(pair.second()),
                    pair.observed(),
                    pair.expected(),
                    pair.p(),
                    pair.pAdjusted(),
                    pair.significant());
        });
    }

    static final class Alternatives extends Words {
        Alternatives() {
            super(Alternative.values());
        }
    }

    static final class Corrections extends Words {
        Corrections() {
            super(Correction.values());
        }
    }
}
