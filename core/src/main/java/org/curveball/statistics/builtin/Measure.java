package org.curveball.statistics.builtin;

import java.util.function.Function;
import org.curveball.statistics.view.TypeView;
import org.jspecify.annotations.Nullable;

/**
 * One of the numbers that a statistic yields on a type.
 *
 * @param terms what the value is divided by, if it is a sum whose mean is reported. Sums are compared, because they are
 *     exact where the means of a large matrix differ by less than a tie.
 */
public record Measure(
        String name, String description, @Nullable Long terms, Function<TypeView, Number> value) {}
