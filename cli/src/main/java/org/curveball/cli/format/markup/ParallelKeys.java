package org.curveball.cli.format.markup;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.TextDictionary;

/** NetworkX numbers the edges of each pair from 0, and loads two with the same pair and key as one. */
final class ParallelKeys {
    private record Address(long pair, String key) {}

    private final TextDictionary typed = new TextDictionary();
    private final IntList ofEdge = new IntList();
    private int count;

    void set(int edge, String key) {
        ofEdge.set(edge, typed.idOf(key));
        count++;
    }

    KeyDealer dealer() {
        return new KeyDealer();
    }

    /** Gives out the keys of one sample. */
    final class KeyDealer {
        private final Set<Address> used = new HashSet<>();
        private final Map<Long, Integer> nextOfPair = new HashMap<>();

        /** Returns an edge's own key as typed, or another if that is taken on its new pair. */
        String keyOf(int edge, long pair) {
            String key = typed.get(ofEdge.get(edge));
            String quote = key.startsWith("\"") || key.startsWith("'") ? key.substring(0, 1) : "";
            while (typed.size() < count && !used.add(new Address(pair, key))) {
                key = quote + (nextOfPair.merge(pair, 1, Integer::sum) - 1) + quote;
            }
            return key;
        }
    }
}
