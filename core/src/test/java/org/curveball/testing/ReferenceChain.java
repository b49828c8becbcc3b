package org.curveball.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;

/** Curveball as the paper has it, on sets: the plain twin that the tuned kernels are checked against. */
public final class ReferenceChain {
    private ReferenceChain() {}

    /** Trades random pairs of rows. With {@code redrawFailed}, pairs that cannot trade use up no step, which biases. */
    public static IntGraph run(IntGraph graph, int trades, boolean redrawFailed, Random random) {
        List<Set<Integer>> rows = rowsOf(graph);
        for (int done = 0; done < trades; ) {
            int first = random.nextInt(rows.size());
            int second = random.nextInt(rows.size());
            if (first != second && (trade(rows, first, second, random) || !redrawFailed)) {
                done++;
            }
        }
        var targets = rows.stream().map(Set::iterator).toList();
        return graph.withTargets(IntStream.range(0, graph.edgeCount())
                .map(edge -> targets.get(graph.source(edge)).next())
                .toArray());
    }

    public static List<Set<Integer>> rowsOf(IntGraph graph) {
        List<Set<Integer>> rows = new ArrayList<>();
        IntStream.range(0, graph.rowCount()).forEach(row -> rows.add(new TreeSet<>()));
        IntStream.range(0, graph.edgeCount())
                .forEach(edge -> rows.get(graph.source(edge)).add(graph.target(edge)));
        return rows;
    }

    /** Returns whether both rows had something to give. */
    public static boolean trade(List<Set<Integer>> rows, int first, int second, Random random) {
        List<Integer> fromFirst = free(rows, first, second);
        List<Integer> fromSecond = free(rows, second, first);
        List<Integer> pool = new ArrayList<>(fromFirst);
        pool.addAll(fromSecond);
        Collections.shuffle(pool, random);
        fromFirst.forEach(rows.get(first)::remove);
        fromSecond.forEach(rows.get(second)::remove);
        rows.get(first).addAll(pool.subList(0, fromFirst.size()));
        rows.get(second).addAll(pool.subList(fromFirst.size(), pool.size()));
        return !fromFirst.isEmpty() && !fromSecond.isEmpty();
    }

    /** Returns what a row can give to another. */
    public static List<Integer> free(List<Set<Integer>> rows, int giver, int taker) {
        return rows.get(giver).stream()
                .filter(node -> node != taker && !rows.get(taker).contains(node))
                .toList();
    }
}
