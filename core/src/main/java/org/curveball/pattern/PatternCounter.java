package org.curveball.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.PropertyEnds;
import org.curveball.model.NullModel;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.join.Amounts;
import org.curveball.pattern.join.JoinPlan;
import org.curveball.pattern.join.JoinQuery;
import org.curveball.pattern.syntax.Expression;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/**
 * Counts a pattern in a graph and in its samples: what Cypher's {@code count(*)} gives when all the nodes differ. A
 * bundle is one edge unless the pattern reads a property of edges, and so is an undirected pair listed both ways. Safe to share between threads.
 */
public final class PatternCounter {
    /** About how many steps along a list of neighbours one processor takes in a second. */
    private static final double STEPS_A_SECOND = 1e9;

    /** The most work for a test, which is about a day of one processor. */
    private static final double MOST_STEPS = 1e14;

    /** Fewer graphs than this are no way round that limit, since they make a poor test. */
    private static final int FEWEST_GRAPHS = 100;

    private final GraphPattern pattern;
    private final Sampler sampler;
    private final QueryBuilder builder;
    private final MatchValues values;
    private final boolean readsDonors;
    private final int symmetries;
    private final JoinQuery query;
    private final JoinPlan plan;

    /** Prepares a pattern for the sampler's graph. The settings are those of the test. */
    public PatternCounter(String text, Settings settings, Sampler sampler) {
        pattern = GraphPattern.parse(text, settings);
        this.sampler = sampler;
        IntGraph graph = sampler.observed();
        EdgeProperties properties = sampler.properties();
        NullModel model = sampler.model();
        List<String> read = pattern.properties(true)
                .map(Expression.Property::name)
                .distinct()
                .toList();
        if (!model.replacesEdges() && (!read.isEmpty() || settings.has(Option.DAMPING))) {
            throw new InputException(
                    "Samples of %s have new edges, without properties and with other degrees. Leave it out, or count the plain pattern.",
                    model.name());
        }
        builder = new QueryBuilder(
                pattern, new PatternValues(graph, sampler.edgeColumns(), properties.withTarget(), model.settings()));
        List<String> by = settings.names(Option.BY);
        int[] distinct = sampler.distinctEdges();
        values = new MatchValues(
                builder,
                distinct,
                settings.number(Option.DAMPING).stream()
                        .mapToDouble(power -> power)
                        .findFirst(),
                by);
        query = builder.build(
                read.isEmpty() ? IntStream.of(distinct) : sampler.rowsOnce(),
                model.replacesEdges(),
                pattern::reads,
                values.factors,
                by);
        readsDonors = !Collections.disjoint(read, properties.withTarget());
        requireEnds(properties);
        if (!model.settings().has(Option.KEEP_LABELS)) {
            PartialLabels.requireNoneNamed(graph, pattern::namesLabel);
        }
        symmetries = builder.compares() || pattern.sum() != null ? 1 : symmetries(List.of());
        plan = new JoinPlan(query, graph, sampler::checkCancelled);
    }

    /** Asks which end a property stays with, where there is a choice. */
    private void requireEnds(EdgeProperties properties) {
        PropertyEnds ends = new PropertyEnds(properties.withSource(), properties.withTarget());
        Set<String> open = new LinkedHashSet<>();
        pattern.properties(true).forEach(property -> {
            int[] types =
                    builder.links.types(pattern.links().get(property.owner())).toArray();
            long undirected = Arrays.stream(types)
                    .filter(type -> sampler.observed().kind(type) == Kind.UNDIRECTED)
                    .count();
            if (undirected > 0 && ends.withTarget().contains(property.name())) {
                throw property.place()
                        .error(
                                "%s follows the target, which an undirected edge does not have. Make it an attribute of the nodes.",
                                property.name());
            }
            if (undirected < types.length
                    && !sampler.model().movesSources()
                    && !ends.chosen().contains(property.name())) {
                open.add(property.name());
            }
        });
        if (!open.isEmpty()) {
            throw ends.question("pattern", List.copyOf(open));
        }
    }

    private IntStream variables() {
        return builder.variables();
    }

    /** Returns whether it reads a property of edges. */
    public boolean seesProperties() {
        return !query.edgeLinks().isEmpty();
    }

    public Amounts amounts() {
        return query.amounts();
    }

    /** Returns whether some node of the pattern can lie between an arc of one of these codes and one of the other. */
    public boolean runsThrough(int code, int otherCode) {
        return variables().anyMatch(variable -> {
            List<BitSet> codes = variables()
                    .boxed()
                    .flatMap(other -> builder.links.codes(variable, other, role -> true).stream())
                    .toList();
            return codes.size() > 1
                    && codes.stream().anyMatch(some -> some.get(code))
                    && codes.stream().anyMatch(some -> some.get(otherCode));
        });
    }

    public String text() {
        return pattern.text();
    }

    /** Returns about how long one processor takes for one graph. */
    public double estimateSeconds() {
        return plan.steps() / STEPS_A_SECOND;
    }

    /** Refuses a test that would not end. The limit is in steps, so that it is the same on every machine. */
    public void requireWithinReach(int samples) {
        double affordable = MOST_STEPS / plan.steps();
        if (affordable < Math.max(FEWEST_GRAPHS, samples + 1)) {
            throw new InputException(
                    "The pattern %s is out of reach: it takes about %.0e steps on each graph, or %,.0f hours of one processor"
                            + " for %,d samples. Narrow it by types, labels or attributes, or give it fewer nodes%s%s.",
                    pattern.text(),
                    plan.steps(),
                    estimateSeconds() * (samples + 1) / 3600,
                    samples,
                    affordable < FEWEST_GRAPHS ? "" : ", or use ",
                    affordable < FEWEST_GRAPHS ? "" : Option.SAMPLES.is((long) affordable - 1));
        }
    }

    public long estimateBytes() {
        return plan.estimateBytes(sampler.observed().nodeCount());
    }

    public int keyWidth() {
        return query.byEveryNode() ? 1 : query.keys().length;
    }

    /** Returns a key's amount as a count that varies about as that of independent events does. */
    public long inMatches(int[] nodes, long amount) {
        return amounts() == Amounts.REALS
                ? values.inMatches(nodes, amounts().toDouble(amount))
                : query.byEveryNode() ? amount / symmetries : amount;
    }

    /** Returns the amount of all matches, and hands over each key that has any, once. */
    public long count(Sample sample, JoinPlan.KeySink keys) {
        try {
            return plan.count(sample.graph(), readsDonors && !sample.isObserved() ? sample.targetDonors() : null, keys);
        } catch (ArithmeticException e) {
            throw new InputException(
                    "The pattern %s has more than 2^63 matches. Narrow it, or count each pair once with %s.",
                    pattern.text(), Option.DUPLICATES.is(Duplicates.BUNDLE));
        }
    }

    /** Returns in how many ways the pattern maps onto itself, or 1 if comparisons or a sum leave that open. */
    public int symmetries() {
        return symmetries;
    }

    private int symmetries(List<Integer> images) {
        int next = images.size();
        if (next == query.allowed().size()) {
            return 1;
        }
        return variables()
                .filter(image -> !images.contains(image)
                        && query.allowed().get(image).equals(query.allowed().get(next)))
                .mapToObj(image ->
                        Stream.concat(images.stream(), Stream.of(image)).toList())
                .filter(longer -> IntStream.rangeClosed(0, next)
                        .allMatch(other -> query.constraints()
                                .get(next)
                                .get(other)
                                .equals(query.constraints()
                                        .get(longer.get(next))
                                        .get(longer.get(other)))))
                .mapToInt(this::symmetries)
                .sum();
    }

    /**
     * Returns for each node in how many ways it could take the links of one place of the key, from its degrees alone. Its
     * expected count is about proportional to that, and is 0 if that is.
     */
    public int[] chances(int place) {
        int[] chances = new int[sampler.observed().nodeCount()];
        (query.byEveryNode() ? variables() : IntStream.of(query.keys()[place]))
                .mapToObj(this::chancesOf)
                .forEach(ofVariable -> Arrays.setAll(
                        chances, node -> (int) Math.min(Integer.MAX_VALUE, chances[node] + ofVariable[node])));
        return chances;
    }

    /** Returns the nodes that meet the conditions on the first place of the key, and have an edge that one of its links takes. */
    public BitSet possibleKeys() {
        BitSet nodes = new BitSet();
        (query.byEveryNode() ? variables() : IntStream.of(query.keys()).limit(1)).forEach(variable -> {
            BitSet codes = new BitSet();
            variables()
                    .forEach(other ->
                            builder.links.codes(variable, other, role -> true).forEach(codes::or));
            long[] degrees = degrees(sampler.observed(), IntStream.of(query.edges()), codes);
            query.allowed().get(variable).stream()
                    .filter(node -> degrees[node] > 0)
                    .forEach(nodes::set);
        });
        return nodes;
    }

    private double[] chancesOf(int variable) {
        IntGraph graph = sampler.observed();
        double[] chances = new double[graph.nodeCount()];
        query.allowed().get(variable).stream().forEach(node -> chances[node] = 1);
        List<BitSet> earlier = new ArrayList<>();
        for (int other : variables().filter(other -> other != variable).toArray()) {
            for (BitSet codes : builder.links.codes(variable, other, role -> role == GraphPattern.Role.MATCHED)) {
                long[] degrees = degrees(graph, keptEdges(), codes);
                int taken = Collections.frequency(earlier, codes);
                Arrays.setAll(chances, node -> chances[node] * (double) Math.max(0, degrees[node] - taken));
                earlier.add(codes);
            }
        }
        return chances;
    }

    /** Returns the edges of which each node has as many in every sample. A target does not keep its number of a bundle's rows. */
    private IntStream keptEdges() {
        IntGraph graph = sampler.observed();
        return IntStream.of(seesProperties() ? sampler.distinctEdges() : query.edges())
                .filter(edge -> graph.source(edge) != graph.target(edge)
                        || sampler.model().allowsLoops());
    }

    /** Returns each node's number of arcs with these codes. Of a table of counts, samples keep the totals. */
    static long[] degrees(IntGraph graph, IntStream edges, BitSet codes) {
        long[] degrees = new long[graph.nodeCount()];
        edges.forEach(edge -> {
            degrees[graph.source(edge)] += codes.get(2 * graph.type(edge)) ? graph.count(edge) : 0;
            degrees[graph.target(edge)] += codes.get(2 * graph.type(edge) + 1) ? graph.count(edge) : 0;
        });
        return degrees;
    }
}
