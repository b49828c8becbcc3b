package org.curveball.cli.format.table;

import static org.curveball.cli.format.table.TextTable.ABSENT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual names of columns. They are compared in lower case, and without spaces or punctuation. */
public final class ColumnNames {
    /**
     * The two columns that a header names as the ends of an edge.
     *
     * @param certain whether the words are hardly ever the names of nodes
     * @param twoMode whether the words say that sources and targets are different things
     */
    public record Ends(int source, int target, boolean certain, boolean twoMode) {}

    private static final int MOST_COLUMNS = 200;
    private static final List<String> SOURCES = List.of("source", "from", "src");
    private static final List<String> TARGETS = List.of("target", "to", "dst", "dest", "destination", "tgt", "trg");
    private static final List<String> AFFIXES =
            List.of("", "id", "nodeid", "node", "vertex", "index", "name", "label", "gene", "genesymbol");
    private static final List<String> ONE_MODE_PAIRS = listed("""
            head tail, subject object, origin destination, origin dest, regulator target, sender receiver,
            sender recipient, citing cited, caller callee, follower followee, parent child, ego alter,
            predator prey, consumer resource, host parasite, bait prey, pre post, start end""");
    private static final List<String> TWO_MODE_PAIRS = listed("""
            plant pollinator, plant animal, site species, user item, user movie, user product, customer product,
            actor movie, author paper""");
    private static final List<String> NUMBERED_STEMS =
            List.of("node", "nodeid", "vertex", "id", "name", "gene", "protein", "interactor", "user", "v", "x");
    private static final List<String> TYPES = listed("""
            type, relationshiptype, relationtype, reltype, edgetype, relationship, relation, rel, predicate,
            metaedge, interactiontype, interaction, kind""");
    private static final List<String> PROPERTIES = listed("""
            weight, weights, value, score, count, rating, strength, sign, amount, distance, time, timestamp, date,
            frequency, label""");
    /** With these, "from" and "to" or "start" and "end" bound a period, or describe the nodes. */
    private static final Set<String> BOUNDS =
            Set.of("at", "ts", "datetime", "day", "month", "year", "valid", "pos", "position", "type", "group");

    private static final Set<String> NODE_IDS = Set.of("id", "nodeid", "node", "name", "vertex", "label");
    private static final Set<String> INDEXES = Set.of("", "unnamed0", "index", "id", "edgeid", "edge", "row", "x", "1");
    private static final Set<String> NOUNS =
            Set.of("gene", "tf", "protein", "species", "site", "plot", "island", "year", "sample", "taxon", "user");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern NEO4J_ID = Pattern.compile("(?i).*:(START_|END_|)ID\\s*(?:\\((.*)\\))?(?:\\{.*})?");

    private ColumnNames() {}

    private static List<String> listed(String text) {
        return List.of(text.split(",\\s+", -1));
    }

    /** Returns a name in the form in which names are compared. */
    public static String key(String name) {
        return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    public static Optional<Ends> ends(List<String> allNames) {
        List<String> names = allNames.subList(0, Math.min(allNames.size(), MOST_COLUMNS));
        List<String> keys = names.stream().map(ColumnNames::key).toList();
        List<Map<String, Integer>> byAffix = new ArrayList<>();
        for (String affix : AFFIXES) {
            Map<String, Integer> columns = withoutAffix(keys, affix);
            if (columns.size() >= 2) {
                byAffix.add(columns);
            }
        }
        return neo4jEnds(names)
                .or(() -> plainEnds(byAffix))
                .or(() -> numberedEnds(keys))
                .or(() -> pairedEnds(byAffix))
                .or(() -> endsWithAnyAffix(names, keys));
    }

    /** As in {@code from_address,to_address}. Further to the right, such a pair more often describes the nodes. */
    private static Optional<Ends> endsWithAnyAffix(List<String> names, List<String> keys) {
        return names.stream()
                .limit(2)
                .map(name -> List.of(words(name).strip().split(" ", -1)))
                .filter(words -> words.size() > 1)
                .flatMap(words -> Stream.of(words.subList(1, words.size()), words.subList(0, words.size() - 1)))
                .filter(affix -> affix.stream().noneMatch(word -> PROPERTIES.contains(word) || BOUNDS.contains(word)))
                .map(affix -> List.of(withoutAffix(keys, String.join("", affix))))
                .flatMap(columns -> plainEnds(columns).or(() -> pairedEnds(columns)).stream())
                .findFirst()
                .map(ends -> new Ends(ends.source(), ends.target(), false, ends.twoMode()));
    }

    /** Returns a name's words in lower case, with a space on both sides of each. */
    private static String words(String name) {
        String spaced = name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2");
        return " " + PUNCTUATION.matcher(spaced).replaceAll(" ").toLowerCase(Locale.ROOT) + " ";
    }

    /** Returns the columns whose names start or end with an affix, by the rest of the name. */
    private static Map<String, Integer> withoutAffix(List<String> keys, String affix) {
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < keys.size(); column++) {
            String key = keys.get(column);
            if (key.endsWith(affix)) {
                columns.putIfAbsent(key.substring(0, key.length() - affix.length()), column);
            } else if (key.startsWith(affix)) {
                columns.putIfAbsent(key.substring(affix.length()), column);
            }
        }
        return columns;
    }

    private static Optional<Ends> neo4jEnds(List<String> names) {
        int start = neo4jColumn(names, "START_");
        int end = neo4jColumn(names, "END_");
        return start < 0 || end < 0
                ? Optional.empty()
                : Optional.of(
                        new Ends(start, end, true, !idSpace(names.get(start)).equals(idSpace(names.get(end)))));
    }

    private static int neo4jColumn(List<String> names, String role) {
        for (int column = 0; column < names.size(); column++) {
            Matcher id = NEO4J_ID.matcher(names.get(column));
            if (id.matches() && id.group(1).equalsIgnoreCase(role)) {
                return column;
            }
        }
        return ABSENT;
    }

    private static String idSpace(String name) {
        return NEO4J_ID.matcher(name).replaceFirst("$2");
    }

    private static Optional<Ends> plainEnds(List<Map<String, Integer>> byAffix) {
        for (Map<String, Integer> columns : byAffix) {
            // In "from,to,source" the last is where the data came from, so words of a kind go together first.
            for (int i = 0; i < SOURCES.size(); i++) {
                for (int j = 0; j < TARGETS.size(); j++) {
                    int source = columns.getOrDefault(SOURCES.get((i + j) % SOURCES.size()), ABSENT);
                    int target = columns.getOrDefault(TARGETS.get(j), ABSENT);
                    if (source >= 0 && target >= 0) {
                        return Optional.of(new Ends(source, target, true, false));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Ends> numberedEnds(List<String> keys) {
        for (String stem : NUMBERED_STEMS) {
            for (String marks : List.of("123", "abc")) {
                int source = keys.indexOf(stem + marks.charAt(0));
                int target = keys.indexOf(stem + marks.charAt(1));
                if (source >= 0 && target >= 0 && !keys.contains(stem + marks.charAt(2))) {
                    return Optional.of(new Ends(source, target, false, false));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Ends> pairedEnds(List<Map<String, Integer>> byAffix) {
        for (Map<String, Integer> columns : byAffix) {
            for (List<String> pairs : List.of(TWO_MODE_PAIRS, ONE_MODE_PAIRS)) {
                for (String pair : pairs) {
                    String[] words = pair.split(" ", 2);
                    int source = columns.getOrDefault(words[0], ABSENT);
                    int target = columns.getOrDefault(words[1], ABSENT);
                    // Further to the right, such words name properties: "a,b,start,end".
                    if (source >= 0 && target >= 0 && Math.min(source, target) < 2) {
                        return Optional.of(new Ends(source, target, false, TWO_MODE_PAIRS.contains(pair)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Returns whether two names are the letters that formulas give to an edge's ends. */
    public static boolean areEndLetters(String first, String second) {
        return List.of("u v", "i j").contains(key(first) + " " + key(second));
    }

    public static boolean isSource(String name) {
        return SOURCES.contains(key(name));
    }

    public static boolean isTarget(String name) {
        return TARGETS.contains(key(name));
    }

    /** Returns how usual a name is for the type column, from 0 for the most usual, or -1. */
    public static int typeRank(String name) {
        int rank = TYPES.indexOf(key(name));
        return name.toUpperCase(Locale.ROOT).endsWith(":TYPE") ? 0 : rank < 0 ? -1 : rank + 1;
    }

    public static boolean isProperty(String name) {
        return PROPERTIES.contains(key(name));
    }

    public static boolean isIndex(String name) {
        return INDEXES.contains(key(name));
    }

    /** Returns whether a word is far more often a column's name than a node's. */
    public static boolean isColumnWord(String name) {
        return NOUNS.contains(key(name)) || NODE_IDS.contains(key(name)) || isSource(name) || isTarget(name);
    }

    /** Returns whether a node table's column of this name holds the nodes' names. */
    public static boolean isNodeId(String name) {
        return NODE_IDS.contains(key(name)) || neo4jColumn(List.of(name), "") == 0;
    }

    /**
     * Returns what a column's name adds to an endpoint's: {@code family} for {@code pollinator_family} beside {@code
     * pollinator} or {@code pollinator_id}.
     */
    public static Optional<String> attribute(String name, String endpoint) {
        String stem = key(endpoint).replaceFirst("(?<=.)(nodeid|id|node|name)$", "");
        String words = words(name);
        String rest = words.replace(" " + stem + " ", " ");
        return stem.isEmpty() || rest.length() == words.length() ? Optional.empty() : Optional.of(key(rest));
    }
}
