package org.curveball.chain.schedule;

import java.util.Arrays;
import java.util.List;

/** A range of the columns, in falling order of degree, that gets extra rounds with all others set aside. */
public record Band(int from, int to, Role role) {
    /** Why a band is run. Where rows are also columns, it says which of them trade. */
    public enum Role {
        /** It leaves out the columns that most rows hold. */
        BELOW_DOMINANT,
        /** A crowd of rows holds all of it or none, and hides the few that can trade in it. */
        HIDDEN,
        /** The same, traded by the nodes that are not themselves in the band. */
        HIDDEN_FROM_OUTSIDE
    }

    public boolean holds(int column) {
        return from <= column && column < to;
    }

    /** Returns how many eighths of the steps the band runs for each time that it comes up. */
    int eighths() {
        return role == Role.BELOW_DOMINANT ? 1 : 2;
    }

    /** Returns the schedule for rows that hold so many of the band's columns. */
    Schedule schedule(int[] degrees, List<RowGrouping> groupings) {
        if (role != Role.BELOW_DOMINANT) {
            // A row can trade no more columns than it lacks, so a crowd that fills the band drops out too.
            Arrays.setAll(degrees, row -> Math.min(degrees[row], to - from - degrees[row]));
        }
        return Schedule.balanced(degrees, false, groupings);
    }
}
