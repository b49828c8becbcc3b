package org.curveball.prepare;

import java.util.stream.Stream;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.option.Doubt;
import org.curveball.option.Duplicates;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;

/** Asks what becomes of pairs that are listed more than once. */
final class RepeatDoubt {
    private RepeatDoubt() {}

    static Stream<Doubt> of(Prepared prepared) {
        int count = prepared.sampler().repeatCount();
        if (count == 0
                || prepared.model().duplicates().isPresent()
                || prepared.model().repeatsPairs()) {
            return Stream.empty();
        }
        IntGraph input = prepared.source().graph();
        int first = prepared.sampler().firstRepeat();
        Offer parallel = Offer.of("each edge moves by itself", Option.DUPLICATES.is(Duplicates.MULTIGRAPH));
        return Stream.of(prepared.doubt(
                first,
                Message.of(
                        "%,d %s an earlier pair; the first is %s%s.%s",
                        count,
                        count == 1 ? "edge repeats" : "edges repeat",
                        EdgeException.pairOf(input, first),
                        EdgeException.typeOf(input, first),
                        prepared.source().guess().map(" "::concat).orElse("")),
                Stream.of(
                                Offer.of(
                                        "the edges of a pair move together, which suits payments and messages",
                                        Option.DUPLICATES.is(Duplicates.BUNDLE)),
                                Offer.of("only the first of each pair is kept", Option.DUPLICATES.is(Duplicates.MERGE)),
                                parallel)
                        .filter(offer -> prepared.accepts(input, offer))
                        .toList()));
    }
}
