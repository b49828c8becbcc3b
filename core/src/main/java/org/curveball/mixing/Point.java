package org.curveball.mixing;

/**
 * The outcome of independent runs of one length.
 *
 * @param work the steps on a scale common to all methods: how often each edge was looked at, on average
 * @param score the share of the observed edges that a run no longer has
 * @param hubScore the same share among the edges of the largest hub
 * @param groupScore the score of the curve's worst group, or 0 if it has none
 */
public record Point(long steps, double work, Estimate score, Estimate hubScore, Estimate groupScore) {}
