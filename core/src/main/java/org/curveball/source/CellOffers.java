package org.curveball.source;

import org.curveball.option.Offer;
import org.curveball.option.Option;

/** What the cells of a matrix may mean if they are not 0 or 1. */
public final class CellOffers {
    public static final Offer WEIGHTS = Offer.of(
            "they are weights, and each node keeps its degrees and about its total", Option.KEEP_STRENGTHS.is(true));
    public static final Offer PRESENCE =
            Offer.of("only presence matters, and every number but 0 is an edge", Option.BINARIZE.is(true));
    public static final Offer COUNTS = Offer.of(
            "they count independent events; totals are kept and degrees are not, for randomize, test and edges",
            Option.COUNTS.is(true));
    public static final Offer UNKNOWN =
            Offer.of("such cells stay as they are, and no sample fills one", Option.MISSING.is("forbid"));

    private CellOffers() {}
}
