package org.curveball.pattern.join;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

/** The conditions and factors that become known when some slots are bound. */
final class Stage {
    private final Term[] conditions;
    private final JoinQuery.Factor[] factors;

    /** Adds these slots to the bound ones. */
    Stage(JoinQuery query, BitSet bound, int... slots) {
        Arrays.stream(slots).forEach(bound::set);
        Predicate<BitSet> isComplete = needed ->
                Arrays.stream(slots).anyMatch(needed::get) && needed.stream().allMatch(bound::get);
        conditions = query.conditions().stream()
                .filter(term -> isComplete.test(term.slots()))
                .toArray(Term[]::new);
        factors = query.factors().stream()
                .filter(factor -> isComplete.test(factor.slots()))
                .toArray(JoinQuery.Factor[]::new);
    }

    boolean holds(int[] bound) {
        return Term.allHold(conditions, bound);
    }

    /** Returns a value times the factors. */
    double scale(double value, int[] bound) {
        double product = value;
        for (JoinQuery.Factor factor : factors) {
            product *= factor.value().applyAsDouble(bound);
        }
        return product;
    }

    int size() {
        return conditions.length + factors.length;
    }
}
