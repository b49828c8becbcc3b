package org.curveball.pattern.syntax;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cypher's duration. Months have no fixed length, so they are kept apart. */
record TimeSpan(long months, Duration rest) {
    static final TimeSpan ZERO = new TimeSpan(0, Duration.ZERO);

    /**
     * Reads a duration as ISO 8601 spells it.
     *
     * @throws DateTimeException if it is none
     */
    @SuppressWarnings("JavaPeriodGetDays") // Its months are taken too.
    static TimeSpan parse(String text) {
        String[] parts = text.split("(?i)T", 2);
        Period days = parts.length == 2 && parts[0].equalsIgnoreCase("P") ? Period.ZERO : Period.parse(parts[0]);
        Duration time = parts.length == 2 ? Duration.parse("PT" + parts[1]) : Duration.ZERO;
        return new TimeSpan(days.toTotalMonths(), time.plusDays(days.getDays()));
    }

    /** Takes one of these, or a duration of Java's, of Neo4j's or of its driver's. */
    static Optional<TimeSpan> of(Object value) {
        if (value instanceof TemporalAmount amount) {
            TimeSpan sum = ZERO;
            for (TemporalUnit unit : amount.getUnits()) {
                sum = sum.plus(amount.get(unit), unit);
            }
            return Optional.of(sum);
        }
        return value instanceof TimeSpan span ? Optional.of(span) : Optional.empty();
    }

    TimeSpan plus(long count, TemporalUnit unit) {
        return unit.equals(ChronoUnit.YEARS) || unit.equals(ChronoUnit.MONTHS)
                ? new TimeSpan(months + (unit.equals(ChronoUnit.YEARS) ? 12 * count : count), rest)
                : new TimeSpan(months, rest.plus(unit.getDuration().multipliedBy(count)));
    }

    /** As in Cypher, a time ignores the parts of the span that it lacks. One with a zone is shifted in UTC. Past the last date there is no value. */
    @Nullable
    Temporal shift(Temporal time, int sign) {
        try {
            Temporal shifted = time instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : time;
            shifted = shifted.isSupported(ChronoUnit.MONTHS) ? shifted.plus(sign * months, ChronoUnit.MONTHS) : shifted;
            if (shifted.isSupported(ChronoUnit.NANOS)) {
                shifted = shifted.plus(sign > 0 ? rest : rest.negated());
            } else if (shifted.isSupported(ChronoUnit.DAYS)) {
                shifted = shifted.plus(sign * rest.toDays(), ChronoUnit.DAYS);
            }
            return time instanceof Instant ? Instant.from(shifted) : shifted;
        } catch (DateTimeException | ArithmeticException e) {
            return null;
        }
    }
}
