package org.curveball.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.chain.Chain;
import org.curveball.chain.events.TableChain;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.Mirrors;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** The tables of counts with the same row and column totals. A sample fills cells of its own. */
final class CountTables extends NullModel {
    private static final int FEWEST_SYMMETRIC_CELLS = 6;
    private static final double SYMMETRIC_SHARE = 0.9;

    private CountTables(Settings settings) {
        super(settings);
    }

    static Optional<NullModel> ifChosen(Settings settings, IntGraph graph) {
        if (!settings.flag(Option.COUNTS) && graph.hasCounts()) {
            throw new InputException(
                    "Counts are given, and only %s keeps their totals. Add it, or leave them out.",
                    Option.COUNTS.is(true));
        }
        return settings.flag(Option.COUNTS) ? Optional.of(new CountTables(settings)) : Optional.empty();
    }

    @Override
    public Object name() {
        return Option.COUNTS;
    }

    @Override
    public Optional<Message> conflict(Feature feature) {
        return switch (feature) {
            case MOVING_LOOPS -> Optional.empty();
            case UNDIRECTED_EDGES, BLOCKED_PAIRS -> Optional.of(conflictWithOthers());
            case REPEAT_RULE -> because("the counts of a repeated pair add up");
            case CLASSICAL_CHAIN -> becauseNotClassical();
        };
    }

    @Override
    Message conflictWithOthers() {
        return Message.of(
                "%s draws whole tables, and no such table can be drawn rightly. Without it, each linked pair moves with its count",
                name());
    }

    @Override
    public List<Doubt> doubts(IntGraph cells) {
        return Stream.of(diagonal(cells), symmetry(cells))
                .flatMap(Optional::stream)
                .toList();
    }

    /** No exact draw keeps the diagonal empty. */
    private Optional<Doubt> diagonal(IntGraph cells) {
        BitSet twoSided = Kinds.twoSidedTypes(cells, settings());
        if (allowsLoops() || cells.isBipartite() || Arrays.stream(cells.types()).allMatch(twoSided::get)) {
            return Optional.empty();
        }
        return Optional.of(new Doubt(
                Message.of(
                        "With %s a node can come to count towards itself, as sources and targets here are one set of nodes."
                                + " To rule that out, give a row for each event and %s.",
                        name(), Multigraphs.SETTING),
                List.of(
                        Offer.of("it may", Option.LOOPS.is(Loops.ALLOW)),
                        Offer.of("sources and targets are different things", Option.BIPARTITE.is(true)))));
    }

    /** A table of co-occurrences is the same both ways, and a directed sample of it would not be. */
    private Optional<Doubt> symmetry(IntGraph cells) {
        IntGraph undirected = cells.withUndirected(type -> !settings().flag(Option.DIRECTED));
        int[] filled = new int[cells.typeCount()];
        int[] matched = new int[cells.typeCount()];
        IntStream.range(0, cells.edgeCount())
                .filter(cell -> cells.source(cell) != cells.target(cell))
                .forEach(cell -> filled[cells.type(cell)]++);
        Mirrors mirrors = new Mirrors(undirected, type -> undirected.kind(type) == Kind.UNDIRECTED);
        mirrors.forEach(
                cell -> matched[cells.type(cell)] += cells.count(cell) == cells.count(mirrors.original(cell)) ? 2 : 0);
        return IntStream.range(0, filled.length)
                .filter(type ->
                        filled[type] >= FEWEST_SYMMETRIC_CELLS && matched[type] >= SYMMETRIC_SHARE * filled[type])
                .mapToObj(type -> new Doubt(
                        Message.of(
                                "The counts are symmetric in %,d of %,d cells, and no undirected table can be drawn rightly. If"
                                        + " direction means nothing, give a row for each event with %s and %s, or leave out %s.",
                                matched[type], filled[type], Option.UNDIRECTED.is(true), Multigraphs.SETTING, name()),
                        List.of(Offer.of("each direction has its own count", Option.DIRECTED.is(true)))))
                .findFirst();
    }

    @Override
    Chain chain(ChainInput block, Method method) {
        return new TableChain(
                block.edges(),
                Arrays.stream(block.inGraph()).mapToLong(block.graph()::count).toArray());
    }

    @Override
    public String law(String kind, String degrees) {
        return "the matchings of events in tables of counts with the same row and column totals";
    }

    @Override
    public List<String> alsoKept() {
        return List.of("events are taken as independent");
    }

    @Override
    public List<String> defaultStatistics(Kind shape) {
        return List.of("h2", "weighted-nodf");
    }

    /** Bouts and preferences both put the events into fewer cells, and the table cannot tell them apart. */
    @Override
    public Optional<Message> filledPairsWarning(String ofType, long observed, double mean, boolean anyIgnoresCounts) {
        return because(
                "The counts%s fill %,d cells, but those of a sample fill %,.1f on average (filled-cells). That alone moves every"
                        + " statistic, and it needs no preferences: events that are not independent, such as visits in bouts,"
                        + " cause it too. If yours are not, count each bout once.%s",
                ofType,
                observed,
                mean,
                anyIgnoresCounts
                        ? Message.of(" Test what sees only which cells are filled without %s.", Option.COUNTS.is(true))
                        : "");
    }

    @Override
    public RepeatRule repeatRule() {
        return RepeatRule.ADD;
    }

    @Override
    public boolean replacesEdges() {
        return false;
    }

    @Override
    public boolean keepsStrengths(IntGraph graph) {
        return true;
    }

    @Override
    public boolean isExact() {
        return true;
    }
}
