package org.curveball.cli.bolt;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.Selection;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.Neo4jException;

/** Stores samples beside the graph that they came from, under new types. The originals are never changed. */
public final class SampleStore {
    private static final String SAMPLE = "sample";

    private final BoltGraph stored;
    private final Sampler sampler;
    private final boolean numbered;
    private final List<String> names;

    /**
     * Plans the write, and refuses one that would mix with what is stored.
     *
     * @param name the type to write, or null to add {@code _RANDOM} to each type's name
     * @param numbered whether each relationship gets its sample's index as a property
     */
    public SampleStore(BoltGraph stored, Sampler sampler, @Nullable String name, boolean numbered) throws IOException {
        this.stored = stored;
        this.sampler = sampler;
        this.numbered = numbered;
        List<String> inputTypes = sampler.observed().typeNames();
        if (name != null && (name.isEmpty() || inputTypes.size() > 1)) {
            throw new InputException("--write-relationship-type takes one name, for one type of the input. Leave it out"
                    + " to add _RANDOM to each name, or write one type in each run.");
        }
        names = name != null
                ? List.of(name)
                : inputTypes.stream().map(type -> type + "_RANDOM").toList();
        if (numbered && stored.propertyKeys(sampler).contains(SAMPLE)) {
            throw new InputException("The relationships have a property 'sample', which the samples' numbers would"
                    + " overwrite. Write one sample in each run, each with its own --write-relationship-type.");
        }
        stored.server().with(session -> {
            names.forEach(type -> requireUnused(session, type));
            return names;
        });
    }

    private void requireUnused(Session session, String type) {
        if (stored.graph().typeNames().contains(type)) {
            throw new InputException(
                    "Cannot write to '%s', a type of the input. Choose another with --write-relationship-type.", type);
        }
        if (session.executeWrite(transaction -> Cypher.count(transaction, type)) > 0) {
            long marks = session.executeWrite(transaction -> Cypher.count(transaction, Selection.unfinishedMark(type)));
            throw new InputException(
                    "The relationship type '%s' is in use%s. Choose another with --write-relationship-type or, if it"
                            + " holds an old sample, delete that: %s",
                    type, marks > 0 ? ", by a write that did not finish" : "", NewType.deletion(type));
        }
    }

    /**
     * Writes all samples or, after a failure, removes what it wrote or says what remains.
     *
     * @param progress told how much more is written, in samples
     * @param warning takes what remains when the process is stopped or fails for a reason other than the database
     */
    public void write(Iterator<Sample> samples, DoubleConsumer progress, Consumer<String> warning) throws IOException {
        if (sampler.observed().edgeCount() == 0) {
            return;
        }
        stored.server().with(session -> {
            String lockedNode = nodeId(sampler.observed().source(0));
            List<NewType> types = names.stream()
                    .map(name -> new NewType(session, name, lockedNode))
                    .toList();
            Thread onInterrupt = new Thread(() -> warning.accept("Stopped. " + remains(types)));
            Runtime.getRuntime().addShutdownHook(onInterrupt);
            try {
                samples.forEachRemaining(sample -> write(sample, types, progress));
                types.forEach(NewType::finish);
                return types;
            } catch (Neo4jException e) {
                throw new IOException(stored.server().explain(e) + " " + undo(types), e);
            } catch (NewType.Interference e) {
                throw new IOException(e.getMessage() + " " + undo(types), e);
            } catch (RuntimeException | OutOfMemoryError e) {
                warning.accept(undo(types));
                throw e;
            } finally {
                Runtime.getRuntime().removeShutdownHook(onInterrupt);
            }
        });
    }

    private void write(Sample sample, List<NewType> types, DoubleConsumer progress) {
        BoltGraph.Relationships drawn = stored.relationships(sampler, sample);
        IntGraph graph = drawn.edges();
        Buckets byType = Buckets.ofRange(graph.edgeCount(), graph.typeCount(), graph::type);
        for (int type = 0; type < graph.typeCount(); type++) {
            for (int start = byType.start(type); start < byType.end(type); start += Cypher.BATCH) {
                List<Map<String, Object>> rows = new ArrayList<>();
                for (int i = start; i < Math.min(start + Cypher.BATCH, byType.end(type)); i++) {
                    int edge = byType.items()[i];
                    rows.add(row(sample, drawn, edge));
                }
                types.get(type).add(rows, stored.identities());
                progress.accept((double) rows.size() / graph.edgeCount());
            }
        }
    }

    private Map<String, Object> row(Sample sample, BoltGraph.Relationships drawn, int edge) {
        Map<String, Object> properties = new HashMap<>(drawn.properties().apply(edge));
        if (numbered) {
            properties.put(SAMPLE, sample.index());
        }
        return Map.of(
                "source", nodeId(drawn.edges().source(edge)),
                "target", nodeId(drawn.edges().target(edge)),
                "properties", properties);
    }

    private String nodeId(int node) {
        return stored.selected().nodes().get(node);
    }

    private static String undo(List<NewType> types) {
        try {
            types.forEach(NewType::remove);
        } catch (Neo4jException | NewType.Interference e) {
            // What could not be removed is named below.
        }
        return remains(types);
    }

    private static String remains(List<NewType> types) {
        String remains =
                types.stream().filter(NewType::mayHoldAny).map(NewType::remains).collect(joining("; "));
        return remains.isEmpty() ? "Nothing of the sample is in the database." : remains;
    }

    @Override
    public String toString() {
        return "the database as " + String.join(", ", names);
    }
}
