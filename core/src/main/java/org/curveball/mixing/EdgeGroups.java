package org.curveball.mixing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/** Sorts the edges that can move into groups, and scores each group in a sample. A few stuck edges show in their own. */
@SuppressWarnings("ArrayRecordComponent") // The records are never compared.
final class EdgeGroups {
    private static final int NO_GROUP = -1;

    /** Edges that trade with each other: those of a block, or its mutual or its one-way ones. */
    private record AlikeEdges(int[] edges, Form form) {}

    private enum Form {
        DIRECTED("edge%s%s from out-degree %s to in-degree %s"),
        UNDIRECTED("edge%s%s between degrees %s and %s"),
        ONE_WAY("one-way edge%s%s from one-way out-degree %s to in-degree %s"),
        MUTUAL("mutual pair%s%s between mutual degrees %s and %s");

        private final String words;

        Form(String words) {
            this.words = words;
        }

        boolean isSymmetric() {
            return this == UNDIRECTED || this == MUTUAL;
        }
    }

    /** The groups of some alike edges, one for each pair of classes that the observed graph joins. */
    private record Grid(Form form, DegreeClasses sources, DegreeClasses targets, int[] groups) {
        int cell(int sourceDegree, int targetDegree) {
            boolean turned = form.isSymmetric() && sourceDegree > targetDegree;
            return sources.of(turned ? targetDegree : sourceDegree) * targets.count()
                    + targets.of(turned ? sourceDegree : targetDegree);
        }
    }

    private record Place(Grid grid, int cell, int firstEdge) {}

    private final IntGraph observed;
    private final boolean keepMutual;
    private final List<int[]> blocks;
    private final List<Grid> grids = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final int[] groupOfEdge;
    private final double[] sizes;
    private final double[] weights;
    private final boolean weighted;

    EdgeGroups(Sampler sampler) {
        observed = sampler.observed();
        keepMutual = sampler.model().couplesDirections();
        weighted = sampler.model().movesSources();
        blocks = sampler.movingEdgesByBlock();
        groupOfEdge = new int[observed.edgeCount()];
        Arrays.fill(groupOfEdge, NO_GROUP);
        int[][] scratch = new int[2][observed.nodeCount()];
        for (AlikeEdges alike : alikeEdgesOf(observed)) {
            int[][] degrees = degreesOfEnds(observed, alike, scratch);
            IntStream both = Arrays.stream(degrees).flatMapToInt(Arrays::stream);
            DegreeClasses sources = new DegreeClasses(alike.form.isSymmetric() ? both : Arrays.stream(degrees[0]));
            DegreeClasses targets = alike.form.isSymmetric() ? sources : new DegreeClasses(Arrays.stream(degrees[1]));
            Grid grid = new Grid(alike.form, sources, targets, new int[sources.count() * targets.count()]);
            Arrays.fill(grid.groups, NO_GROUP);
            grids.add(grid);
            for (int i = 0; i < alike.edges.length; i++) {
                int cell = grid.cell(degrees[0][i], degrees[1][i]);
                if (grid.groups[cell] == NO_GROUP) {
                    grid.groups[cell] = places.size();
                    places.add(new Place(grid, cell, alike.edges[i]));
                }
                groupOfEdge[alike.edges[i]] = grid.groups[cell];
            }
        }
        sizes = sumByGroup(edge -> 1);
        weights = sumByGroup(this::weight);
    }

    int count() {
        return places.size();
    }

    /** Returns for each group in turn its share moved and its relative size. */
    double[] scores(Sample sample, double[] movedShares) {
        double[] moved = sumByGroup(edge -> movedShares[edge] * weight(edge));
        double[] found = new double[count()];
        int[][] scratch = new int[2][observed.nodeCount()];
        List<AlikeEdges> all = alikeEdgesOf(sample.graph());
        for (int t = 0; t < all.size(); t++) {
            int[][] degrees = degreesOfEnds(sample.graph(), all.get(t), scratch);
            Grid grid = grids.get(t);
            for (int i = 0; i < degrees[0].length; i++) {
                int group = grid.groups[grid.cell(degrees[0][i], degrees[1][i])];
                if (group != NO_GROUP) {
                    found[group] += weight(all.get(t).edges[i]);
                }
            }
        }
        double[] scores = new double[2 * count()];
        Arrays.setAll(scores, i -> weights[i / 2] == 0 ? 0 : (i % 2 == 0 ? moved : found)[i / 2] / weights[i / 2]);
        return scores;
    }

    /** Names the group and the score at this index of {@link #scores}. */
    EdgeGroup describe(int index) {
        Place place = places.get(index / 2);
        int size = (int) sizes[index / 2];
        String type = observed.typeNames().get(observed.type(place.firstEdge));
        DegreeClasses targets = place.grid.targets;
        String words = place.grid.form.words.formatted(
                size == 1 ? "" : "s",
                type.isEmpty() ? "" : " of type " + type,
                place.grid.sources.inWords(place.cell / targets.count()),
                targets.inWords(place.cell % targets.count()));
        return new EdgeGroup(
                size + " " + words,
                size,
                observed.nodeName(observed.source(place.firstEdge)),
                observed.nodeName(observed.target(place.firstEdge)),
                index % 2 == 0 ? EdgeGroup.Score.MOVED : EdgeGroup.Score.SIZE);
    }

    /** Returns what an edge counts for. */
    double weight(int edge) {
        return weighted ? observed.weight(edge) : 1;
    }

    private double[] sumByGroup(IntToDoubleFunction value) {
        double[] counts = new double[count()];
        for (int edge = 0; edge < groupOfEdge.length; edge++) {
            if (groupOfEdge[edge] != NO_GROUP) {
                counts[groupOfEdge[edge]] += value.applyAsDouble(edge);
            }
        }
        return counts;
    }

    /** An edge keeps its block in a sample, but not whether it is returned. A mutual pair is listed once. */
    private List<AlikeEdges> alikeEdgesOf(IntGraph graph) {
        List<AlikeEdges> alike = new ArrayList<>();
        for (int[] edges : blocks) {
            if (graph.kind(graph.type(edges[0])) == Kind.UNDIRECTED) {
                alike.add(new AlikeEdges(edges, Form.UNDIRECTED));
            } else if (!keepMutual) {
                alike.add(new AlikeEdges(edges, Form.DIRECTED));
            } else {
                long[] pairs = Arrays.stream(edges)
                        .mapToLong(edge -> (long) graph.source(edge) << 32 | graph.target(edge))
                        .sorted()
                        .toArray();
                IntPredicate returned =
                        edge -> Arrays.binarySearch(pairs, (long) graph.target(edge) << 32 | graph.source(edge)) >= 0;
                IntPredicate first = returned.and(edge -> graph.source(edge) < graph.target(edge));
                alike.add(new AlikeEdges(
                        Arrays.stream(edges).filter(returned.negate()).toArray(), Form.ONE_WAY));
                alike.add(new AlikeEdges(Arrays.stream(edges).filter(first).toArray(), Form.MUTUAL));
            }
        }
        return alike;
    }

    /** Returns the degrees, among these edges, of their sources and of their targets. The scratch arrays stay zero. */
    private static int[][] degreesOfEnds(IntGraph graph, AlikeEdges alike, int[][] scratch) {
        int[] out = scratch[0];
        int[] in = alike.form.isSymmetric() ? out : scratch[1];
        for (int edge : alike.edges) {
            out[graph.source(edge)]++;
            in[graph.target(edge)]++;
        }
        int[][] degrees = {
            Arrays.stream(alike.edges).map(edge -> out[graph.source(edge)]).toArray(),
            Arrays.stream(alike.edges).map(edge -> in[graph.target(edge)]).toArray()
        };
        for (int edge : alike.edges) {
            out[graph.source(edge)] = 0;
            in[graph.target(edge)] = 0;
        }
        return degrees;
    }
}
