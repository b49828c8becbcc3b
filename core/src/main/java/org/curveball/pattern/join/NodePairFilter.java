package org.curveball.pattern.join;

/** A condition on two nodes that is the same in every sample. */
public interface NodePairFilter {
    boolean accepts(int first, int second);
}
