package org.curveball.neo4j.read;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * How much heap the work on a graph takes. A transaction needs most while it commits. The constants are bytes, measured
 * on the record store of Neo4j Community; {@code EstimateIT} checks them.
 */
public final class HeapFootprint {
    private static final int HELD_NODE = 60;
    private static final int HELD_RELATIONSHIP = 50;
    private static final int HELD_ATTRIBUTE = 64;
    private static final int BLOCKED_PAIR = 64;
    private static final int FILLED_CELL = 100;
    private static final int REMEMBERED_ID = 48;

    private static final int CREATED = 850;
    private static final int DELETED = 1300;
    private static final int TOUCHED_NODE = 2000;
    private static final int ANY_PROPERTIES = 750;
    private static final int PROPERTY = 130;
    private static final int PROPERTY_BYTE = 4;

    /** When a node reaches this degree, Neo4j rewrites all its relationships, of any type. */
    private static final int DENSE = 50;

    private static final int REWRITTEN_END = 350;
    private static final int PROBES = 1000;

    private final double relationships;
    private final long samples;
    private final TransactionStore store;
    private final Map<Node, Long> chosenDegrees = new HashMap<>();
    private long seen;
    private int probes;
    private double propertySum;
    private double nodeWeight;
    private double rewriteSum;

    /**
     * Looks at about a thousand relationships, spread over the selection.
     *
     * @param samples how many copies of the graph are to be stored beside it
     */
    HeapFootprint(TransactionStore store, long relationships, long samples) {
        this.relationships = (double) relationships;
        this.samples = samples;
        this.store = store;
        long stride = (relationships / PROBES) | 1;
        store.forEachRelationship(relationship -> {
            if (seen++ % stride == 0) {
                probe(relationship);
            }
        });
    }

    private void probe(Relationship relationship) {
        probes++;
        Collection<Object> values = relationship.getAllProperties().values();
        propertySum += values.isEmpty() ? 0 : ANY_PROPERTIES;
        values.forEach(value -> propertySum += PROPERTY + PROPERTY_BYTE * PropertyBytes.of(value));
        for (Node node : relationship.getNodes()) {
            // A node is met in proportion to its degree, which the weight undoes.
            double chosen = Math.max(1, chosenDegrees.computeIfAbsent(node, store::degreeInChosenTypes));
            int degree = node.getDegree();
            nodeWeight += 1 / chosen;
            if (degree < DENSE && degree + chosen * (double) samples >= DENSE) {
                rewriteSum += REWRITTEN_END * degree / chosen;
            }
        }
    }

    private double properties() {
        return propertySum / Math.max(1, probes);
    }

    /** Returns the bytes for holding a graph and sampling from it. */
    public static long sampling(long nodes, long relationships, int threads, int samplesAtOnce) {
        return nodes * HELD_NODE
                + relationships * HELD_RELATIONSHIP
                + Sampler.estimateBytes(nodes, relationships, threads, samplesAtOnce);
    }

    /** Returns the bytes for holding some properties of every node, if they are numbers or short strings. */
    static long attributes(long nodes, int properties) {
        return nodes * properties * HELD_ATTRIBUTE;
    }

    static long blocked(long pairs) {
        return pairs * BLOCKED_PAIR;
    }

    /** Returns the bytes for samples of a table of counts, which can fill far more cells than it does. */
    static long cells(IntGraph table, int samplesAtOnce) {
        Buckets byType = Buckets.ofKeys(table.types(), table.typeCount());
        double cells = 0;
        for (int type = 0; type < table.typeCount(); type++) {
            int[] edges = byType.items(type);
            double rows =
                    (double) Arrays.stream(edges).map(table::source).distinct().count();
            double columns =
                    (double) Arrays.stream(edges).map(table::target).distinct().count();
            cells += Math.min(rows * columns, (double)
                    Arrays.stream(edges).mapToLong(table::count).sum());
        }
        return capped(cells * FILLED_CELL * samplesAtOnce);
    }

    /** Returns the bytes for one transaction that changes so many nodes, and creates or deletes so many relationships, each with a few numbers. */
    public static long results(long nodes, long relationships) {
        return nodes * TOUCHED_NODE + relationships * (DELETED + ANY_PROPERTIES + 8 * PROPERTY);
    }

    /** Returns the bytes for one transaction that deletes some relationships and stores all samples. */
    public long writing(long nodes, long replaced, boolean numbered) {
        double rewritten = probes == 0 || replaced > 0 ? 0 : rewriteSum / nodeWeight;
        return capped(relationships * (double) samples * created(numbered)
                + (double) replaced * (DELETED + properties())
                + linked(nodes) * (TOUCHED_NODE + rewritten));
    }

    /** Returns the bytes for the largest of the transactions that do the same in batches. */
    public long batch(long nodes, long replaced, boolean numbered, int batchSize) {
        double size = Math.min(batchSize, relationships);
        double changes =
                Math.max(size * created(numbered), (double) Math.min(batchSize, replaced) * (DELETED + properties()));
        // Targets fall on nodes at random; sources often come in runs.
        double touched = nodes == 0 || size == 0 ? 0 : -linked(nodes) * Math.expm1(-1.5 * size / linked(nodes));
        return capped(changes + touched * TOUCHED_NODE);
    }

    private double created(boolean numbered) {
        return CREATED + (numbered ? Math.max(ANY_PROPERTIES, properties()) + PROPERTY : properties());
    }

    /** Returns the bytes for a transaction that puts a sample in the place of the graph and commits. */
    public long rewiring(long nodes) {
        return capped(relationships * (CREATED + DELETED + 2 * properties()) + linked(nodes) * TOUCHED_NODE);
    }

    /** Returns the same for a transaction that is rolled back, and so never builds the records to store. */
    public long tryingOut(long nodes) {
        return rewiring(nodes) / 3;
    }

    /** Returns the bytes for knowing which relationships a write in batches may have to remove. */
    public long remembering(long replaced) {
        return capped((relationships * (double) samples + (double) replaced) * REMEMBERED_ID);
    }

    private double linked(long nodes) {
        return Math.min((double) nodes, 2 * relationships);
    }

    /** Keeps sums for absurd requests from overflowing. */
    private static long capped(double bytes) {
        return (long) Math.min(bytes, 0x1p58);
    }
}
