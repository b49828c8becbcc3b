package org.curveball.statistics;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.scoring.PooledFamily;
import org.curveball.tally.TallyOptions;
import org.jspecify.annotations.Nullable;

/** What a {@link SignificanceTest} measures. */
public record TestOptions(Settings settings) {
    public static final TestOptions DEFAULT = new TestOptions(Settings.NONE);

    public TestOptions {
        settings.choices(Option.STATISTICS, Statistic.class);
        settings.choice(Option.BETWEEN, Side.class);
        Option.CORRECTION
                .parse(Correction.class, settings.text(Option.CORRECTION).orElseThrow(), Correction.forKeys())
                .requireForKeys();
        settings.names(Option.PATTERNS).forEach(text -> GraphPattern.parse(text, settings));
        settings.number(Option.DAMPING)
                .filter(power -> !(power >= 0 && power <= 1))
                .ifPresent(power -> {
                    throw new InputException(
                            "%s is a power from 0 to 1, such as 0.5, but is %s.", Option.DAMPING, power);
                });
        SampleCount.of(settings);
    }

    /** Returns the statistics in the order wanted, or none for those that suit each type, unless there are patterns. */
    public List<Statistic> statistics() {
        return Stream.concat(
                        settings.choices(Option.STATISTICS, Statistic.class).stream(),
                        settings.text(Option.ATTRIBUTE).map(name -> Statistic.HOMOPHILY).stream())
                .distinct()
                .toList();
    }

    /** Returns the side for statistics of pairs, or null for both. */
    public @Nullable Side between() {
        return settings.choice(Option.BETWEEN, Side.class).orElse(null);
    }

    public List<String> patterns() {
        return settings.names(Option.PATTERNS);
    }

    /** Returns the names of the patterns' nodes that make a key. */
    public List<String> by() {
        return settings.names(Option.BY);
    }

    public Correction correction() {
        return settings.choice(Option.CORRECTION, Correction.class).orElseThrow();
    }

    /** Returns whether findings hold the values of all samples. */
    public boolean keepsValues() {
        return settings.flag(Option.VALUES);
    }

    /** Returns the names of the node attributes that the test reads. */
    public List<String> attributes() {
        return Stream.concat(
                        patterns().stream()
                                .flatMap(text ->
                                        GraphPattern.parse(text, settings).attributes()),
                        settings.text(Option.ATTRIBUTE).stream())
                .distinct()
                .toList();
    }

    /** Returns whether a pattern of the settings reads a property of the edges. */
    public static boolean readEdgeProperties(Settings settings) {
        return settings.names(Option.PATTERNS).stream()
                .anyMatch(text -> GraphPattern.parse(text, settings)
                        .properties(true)
                        .findAny()
                        .isPresent());
    }

    /** Refuses options that do not fit together, which can be said before any graph is read. */
    public TestOptions requireConsistent() {
        if (!by().isEmpty() && patterns().isEmpty()) {
            throw new InputException("%s names nodes of a pattern. Give one with %s.", Option.BY, Option.PATTERNS);
        }
        patterns().forEach(text -> GraphPattern.parse(text, settings).nodesNamed(by()));
        for (Option option : List.of(Option.SUM, Option.DAMPING)) {
            if (settings.has(option) && patterns().isEmpty()) {
                throw new InputException(
                        "%s weighs the matches of a pattern. Give one with %s.", option, Option.PATTERNS);
            }
        }
        if (!by().isEmpty() && correction().usesScores()) {
            Option.SAMPLES.requireBetween(samples(), 1, PooledFamily.MOST_EXTREMES - 1);
        }
        statistics().forEach(statistic -> statistic.definition.with(settings));
        return this;
    }

    TallyOptions forTallies() {
        return new TallyOptions(samples(), correction().byScores(), keepsValues());
    }

    public int samples() {
        return SampleCount.of(settings);
    }

    public TestOptions withStatistics(List<Statistic> chosen) {
        return new TestOptions(settings.with(Option.STATISTICS, chosen));
    }

    /** Counts these patterns, each a small part of Cypher's {@code MATCH} such as {@code (a)-->(b)-->(c), (a)-->(c)}. */
    public TestOptions withPatterns(String... texts) {
        return new TestOptions(settings.with(Option.PATTERNS, List.of(texts)));
    }

    /** Also counts the patterns for each node, or tuple of nodes, with these names; for {@code "*"}, each node in any place. */
    public TestOptions withBy(String... names) {
        return new TestOptions(settings.with(Option.BY, List.of(names)));
    }

    /** Adds this up over the matches in place of 1, as in {@code p.amount}. */
    public TestOptions withSum(String expression) {
        return new TestOptions(settings.with(Option.SUM, expression));
    }

    /** Weighs each match by the degrees at the ends of its edges, each to the power of minus this. */
    public TestOptions withDamping(double power) {
        return new TestOptions(settings.with(Option.DAMPING, power));
    }

    /** Tests homophily by this node attribute. */
    public TestOptions withAttribute(String name) {
        return new TestOptions(settings.with(Option.ATTRIBUTE, name));
    }

    public TestOptions withCorrection(Correction chosen) {
        return new TestOptions(settings.with(Option.CORRECTION, chosen));
    }

    /** Fills {@link Finding#values}. */
    public TestOptions withValues() {
        return new TestOptions(settings.with(Option.VALUES, true));
    }

    public TestOptions withBetween(@Nullable Side side) {
        return new TestOptions(settings.with(Option.BETWEEN, side));
    }

    public TestOptions withSamples(long count) {
        return new TestOptions(settings.with(Option.SAMPLES, count));
    }
}
