package org.curveball.chain.events;

import org.curveball.chain.Rng;

/** Draws from the hypergeometric distribution in constant time, by a ratio of uniforms (Stadlober 1990). No JDK changes a draw. */
final class Hypergeometric {
    private static final double HAT_SLOPE = 2 * Math.sqrt(2 / Math.E);
    private static final double HAT_MARGIN = 3 - 2 * Math.sqrt(3 / Math.E);

    /** Up to so many factors, multiplying is quicker than Stirling's series. */
    private static final int FEW = 16;

    private Hypergeometric() {}

    /** Returns how many of {@code marked} items are among {@code drawn} of {@code all}. */
    static long draw(long all, long marked, long drawn, Rng rng) {
        if (2 * marked > all) {
            return drawn - draw(all, all - marked, drawn, rng);
        }
        if (2 * drawn > all) {
            return marked - draw(all, marked, all - drawn, rng);
        }
        long most = Math.min(marked, drawn);
        if (most == 0) {
            return 0;
        }
        double mean = (double) drawn * marked / all;
        double variance = mean * (all - marked) / all * (all - drawn) / (all - 1);
        double width = HAT_SLOPE * Math.sqrt(variance + 0.5) + HAT_MARGIN;
        long mode = (long) ((drawn + 1.0) * (marked + 1.0) / (all + 2.0));
        long neither = all - marked - drawn;
        while (true) {
            double height = 1 - rng.nextDouble();
            double tried = mean + 0.5 + width * (rng.nextDouble() - 0.5) / height;
            long count = (long) tried;
            if (tried >= 0
                    && count <= most
                    && 2 * StrictMath.log(height)
                            <= logRatio(mode, count)
                                    + logRatio(marked - mode, marked - count)
                                    + logRatio(drawn - mode, drawn - count)
                                    + logRatio(neither + mode, neither + count)) {
                return count;
            }
        }
    }

    /** Returns log(a! / b!), without the cancellation that two huge logarithms would suffer. */
    private static double logRatio(long a, long b) {
        if (a <= b) {
            return a == b ? 0 : -logRatio(b, a);
        }
        if (a - b <= FEW) {
            double product = 1;
            for (long factor = a; factor > b; factor--) {
                product *= factor;
            }
            return StrictMath.log(product);
        }
        if (b < FEW) {
            return logRatio(a, FEW) + logRatio(FEW, b);
        }
        return (b + 0.5) * StrictMath.log1p((double) (a - b) / b)
                + (a - b) * (StrictMath.log((double) a) - 1)
                + stirlingError(a)
                - stirlingError(b);
    }

    private static double stirlingError(long n) {
        double inverseSquare = 1.0 / n / n;
        return (1 - inverseSquare * (1 / 30.0 - inverseSquare / 105)) / 12 / n;
    }
}
