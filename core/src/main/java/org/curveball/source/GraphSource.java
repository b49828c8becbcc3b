package org.curveball.source;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** A graph as a file, a database or a program has it. A source only converts and states; it decides nothing. */
public interface GraphSource {
    /** Returns the edges with their names, types and counts, and with the node attributes that the analysis reads. */
    IntGraph graph();

    /** Returns what the edges carry besides. */
    EdgeProperties properties();

    /** Returns all attributes of the nodes. It is called only under {@code path}, whose edges take those of their inner nodes. */
    default Columns nodeColumns() {
        return Columns.of(graph().nodeAttributes());
    }

    /** Is told of heap that is about to be taken for what is read from this source, and may refuse. */
    default void reserve(long bytes) {}

    /** Returns the settings that hold unless the user gives others, as where a format ignores repeats. */
    default Settings defaults() {
        return Settings.NONE;
    }

    default Direction direction(int type) {
        return Direction.OPEN;
    }

    /** Returns the value of each node, or null where it has none, for what the user gave as {@code within}, {@code sides} or {@code order}. */
    List<?> nodeValues(Option option, Object given);

    /** Returns the pairs to block, given the graph with its kinds settled. */
    @SuppressWarnings("exports") // Only the front ends block pairs by the model.
    default List<Mask> masks(IntGraph settled, NullModel model) {
        return List.of();
    }

    /** Returns the ways in which the edges look signed. They are computed as the stream is read. */
    default Stream<SignedEdges> signs() {
        return Stream.empty();
    }

    default Optional<MarkedSides> sides() {
        return Optional.empty();
    }

    /** Returns a sentence on what suggests that a type whose direction is open has none, or two sides, whatever its edges are. */
    default Optional<String> doubtAboutDirection(int type) {
        return Optional.empty();
    }

    /** Returns whether nodes are known only by a whole number, so that a source and a target with the same one may be two things. */
    default boolean namesAreNumbers() {
        return false;
    }

    /** Returns what the user should know about how this source was taken, given the graph that samples are compared with. */
    default List<Message> warnings(IntGraph observed) {
        return List.of();
    }

    /** Returns where the user can find an edge, as in {@code votes.csv, line 7}. */
    default Optional<String> placeOf(int edge) {
        return Optional.empty();
    }

    /** Returns where the nodes' values come from, if not from the graph itself. */
    default Optional<String> placeOfNodeValues() {
        return Optional.empty();
    }

    /** Returns a sentence on a guess of the reader's that could be behind repeated pairs. */
    default Optional<String> guess() {
        return Optional.empty();
    }

    /**
     * Returns the other ways in which this source could be read. Each has a sentence on the present way, and its last offer confirms
     * that one.
     */
    default Stream<Doubt> otherReadings() {
        return Stream.empty();
    }

    /** Returns the error for a node that lacks a group while others on its side have one. */
    default InputException missingGroup(int node) {
        return new InputException(
                "%s gives node '%s' no group. Give one to every node, or to every node of one side.",
                Option.WITHIN, graph().nodeName(node));
    }
}
