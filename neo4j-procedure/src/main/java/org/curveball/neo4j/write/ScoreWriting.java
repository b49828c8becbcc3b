package org.curveball.neo4j.write;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.HeapFootprint;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.read.TransactionStore;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Result;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** What {@code test.write} did. */
public record ScoreWriting(
        long nodesWritten,
        List<String> writeProperties,
        long samples,
        long randomSeed,
        String nullModel,
        @Nullable String warning,
        Map<String, Object> configuration) {

    /** Tests a pattern, and gives every node of the graph its result in the caller's transaction. Nothing is written before all is known. */
    public static ScoreWriting run(ProcedureCall call) {
        TestOptions options = new TestOptions(call.settings).requireConsistent();
        String score = call.settings
                .text(Option.WRITE_PROPERTY)
                .orElseThrow(() ->
                        new InputException("Name the nodes' new property with %s.", Option.WRITE_PROPERTY.is("score")));
        if (options.patterns().size() != 1
                || options.by().size() != 1
                || !options.statistics().isEmpty()) {
            throw new InputException(
                    "A node has room for one result. Give one pattern and no statistic, and for %s one of its nodes or '*'.",
                    Option.BY);
        }
        List<String> properties = List.of(score, score + "PAdjusted");
        if (options.attributes().stream().anyMatch(properties::contains)) {
            throw new InputException(
                    "The pattern reads what %s would overwrite. Choose another name.", Option.WRITE_PROPERTY.is(score));
        }
        KernelAccess.claimTypes(call.transaction, properties);
        List<Node> replaced = holders(call, properties);
        LoadedGraph loaded = call.loadForAnalysis(options.attributes());
        SignificanceTest test = SignificanceTest.of(loaded.sampler(), options);
        BitSet nodes = test.possibleKeys();
        call.reservation.advise("Use curveball.test, and set the properties in several transactions");
        call.requireRoomForChanges(HeapFootprint.results((long) nodes.cardinality() + replaced.size(), 0));
        call.status.begin("sampling", options.samples());
        Result<Finding> result = call.run(test);
        call.status.begin("writing the scores", nodes.cardinality());
        replaced.forEach(node -> properties.forEach(node::removeProperty));
        Map<Integer, Finding> ofNode = new HashMap<>();
        result.forEach(row -> Optional.ofNullable(row.key())
                .ifPresent(key -> ofNode.put(key.nodes().get(0), row)));
        ofNode.keySet().forEach(nodes::set);
        nodes.stream().forEach(number -> {
            call.guard.check();
            Optional<Finding> row = Optional.ofNullable(ofNode.get(number));
            loaded.node(number)
                    .setProperty(properties.get(0), row.map(Finding::score).orElse(0.0));
            loaded.node(number)
                    .setProperty(properties.get(1), row.map(Finding::pAdjusted).orElse(1.0));
            call.status.advance(1);
        });
        return new ScoreWriting(
                nodes.cardinality(),
                properties,
                result.samples(),
                result.seed(),
                result.nullModel(),
                ProcedureCall.warningOf(result),
                call.configuration(loaded.sampler()));
    }

    /** Returns the nodes of the whole database that have one of the properties, and refuses any unless they are to be replaced. */
    private static List<Node> holders(ProcedureCall call, List<String> properties) {
        List<Node> holders = new ArrayList<>();
        if (!Collections.disjoint(
                properties, TransactionStore.names(call.transaction.getAllPropertyKeys(), key -> key))) {
            TransactionStore.scan(call.transaction.getAllNodes().iterator(), node -> {
                call.guard.check();
                properties.stream().filter(node::hasProperty).findFirst().ifPresent(property -> {
                    if (!call.settings.flag(Option.REPLACE)) {
                        throw new InputException(
                                "The property '%s' is in use, as on node %s. Choose another with %s, or remove it from all nodes with %s.",
                                property, node.getElementId(), Option.WRITE_PROPERTY, Option.REPLACE.is(true));
                    }
                    holders.add(node);
                });
            });
        }
        return holders;
    }
}
