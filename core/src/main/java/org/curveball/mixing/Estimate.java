package org.curveball.mixing;

/** The mean of independent runs, their standard deviation, and the standard error of that mean. */
public record Estimate(double mean, double sd, double standardError) {}
