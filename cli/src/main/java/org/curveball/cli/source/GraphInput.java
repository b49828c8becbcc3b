package org.curveball.cli.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** A graph that has been read from somewhere, with what it takes to give samples back in the same form. */
public interface GraphInput extends NodeAttributes {
    /** Returns the graph with its node names. It is bipartite or undirected where the source says so. */
    IntGraph graph();

    /** Returns for the summary what was read and how it was understood. */
    String description();

    /**
     * Returns the writer for this sampler's samples, or refuses what the form cannot hold.
     *
     * @param numbered whether several samples share one output, so that each row has to name its own
     */
    SampleWriter writer(Sampler sampler, boolean numbered);

    /** Returns the encoding that samples are written in. */
    default Charset charset() {
        return UTF_8;
    }

    /** Returns whether edges carry values besides their ends and type. */
    default boolean hasProperties() {
        return false;
    }

    /** Returns those values, for the null model to compare and to say what becomes of them. */
    default EdgeProperties properties() {
        return hasProperties() ? EdgeProperties.UNSEEN : EdgeProperties.NONE;
    }

    /** Returns whether the source itself settles that edges listed both ways are directed. */
    default boolean declaresDirected() {
        return false;
    }

    /** Returns the missing cells of a matrix, as edges between the nodes of {@link #graph()}. */
    default Optional<IntGraph> missingCells() {
        return Optional.empty();
    }

    /** Returns the rule for repeated pairs, if the format has one of its own. */
    default Optional<Duplicates> duplicates() {
        return Optional.empty();
    }

    @Override
    default boolean hasNodeAttribute(String name) {
        return false;
    }

    @Override
    default List<@Nullable String> nodeAttribute(String name) {
        throw new InputException("'%s' has to be a column of the node table. Give that table with --nodes FILE.", name);
    }

    /** Throws a {@link Question} if the graph speaks against the null model that this sampler has. */
    default void confirm(Sampler sampler) {}

    /** Returns a sentence on a guess of the reader's that could be behind a fault in the graph. */
    default Optional<String> doubt() {
        return Optional.empty();
    }

    /** Returns where the user can find an edge of {@link #graph()}, as in {@code votes.csv, line 7}. */
    default Optional<String> locate(int edge) {
        return Optional.empty();
    }
}
