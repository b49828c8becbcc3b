package org.curveball.option;

import static org.curveball.option.Dialect.CLI;
import static org.curveball.option.Dialect.CYPHER;
import static org.curveball.option.OptionRow.flag;
import static org.curveball.option.OptionRow.integer;
import static org.curveball.option.OptionRow.names;
import static org.curveball.option.OptionRow.text;
import static org.curveball.option.OptionRow.valued;
import static org.curveball.option.Section.FILE;
import static org.curveball.option.Section.NULL_MODEL;
import static org.curveball.option.Task.EDGES;
import static org.curveball.option.Task.EXACT;
import static org.curveball.option.Task.MIXING;
import static org.curveball.option.Task.PAIRS;
import static org.curveball.option.Task.PAIRS_WRITE;
import static org.curveball.option.Task.RANDOMIZE;
import static org.curveball.option.Task.STREAM;
import static org.curveball.option.Task.TEST;
import static org.curveball.option.Task.TEST_QUERY;
import static org.curveball.option.Task.TEST_WRITE;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The table of options. Flags, Cypher's keys, the help and the messages all derive from it, in this order. A name in
 * camel case is the key, and with hyphens the flag.
 */
public enum Option {
    STATISTICS(
            names("NAME").in(TEST).flags("--statistic", "--statistics").otherwise("those that suit each type"),
            "What to test."),
    PATTERNS(
            valued(ValueType.TEXTS, "TEXT").in(Section.QUESTION).in(TEST).flags("--pattern"),
            "Count this pattern, such as '(a)-->(b)-->(c), (a)-->(c)'."),
    BY(
            names("NAME").in(Section.QUESTION).in(TEST, TEST_QUERY),
            "Give a result for each value of these nodes of the pattern, or columns of the query. '*' stands for a node in any place."),
    SUM(
            text("EXPRESSION").in(Section.QUESTION).in(TEST),
            "Add this up over the pattern's matches in place of 1, as in p.amount."),
    DAMPING(
            valued(ValueType.NUMBER, "POWER").in(Section.QUESTION).in(TEST),
            "Weigh each match by the degrees at the ends of its edges, each to the power of minus this."),
    ATTRIBUTE(text("COLUMN").in(Section.QUESTION).in(TEST), "Test homophily by this node attribute."),
    QUERY(text("CYPHER").in(TEST_QUERY), "The read query whose numbers are tested."),
    PARAMETERS(
            valued(ValueType.ANY, "MAP")
                    .inCypher("a map")
                    .in(STREAM, Task.WRITE, TEST, TEST_QUERY, EDGES, PAIRS, MIXING)
                    .only(CYPHER),
            "The values of each $name in a query, a pattern or a path."),
    ROW_SUMS(names("N").in(EXACT), "In place of GRAPH. With --directed, the out-degrees."),
    COLUMN_SUMS(names("N").in(EXACT), "In place of GRAPH. With --directed, the in-degrees."),
    CHAIN(names("NAME").in(EXACT).otherwise("all"), "The bare chains to analyse."),
    SAMPLES(
            integer(1, Long.MAX_VALUE)
                    .in(RANDOMIZE, STREAM, Task.WRITE, TEST, TEST_QUERY, EDGES, PAIRS, EXACT)
                    .otherwise("1 to randomize, 999 to analyse, 99 for a query, none in exact"),
            "How many samples to draw."),
    FIRST_SAMPLE(
            integer(0, Long.MAX_VALUE).in(RANDOMIZE, STREAM, Task.WRITE).byDefault(0L),
            "The index to start at, to continue or share out a run with the same seed."),
    RUNS(
            integer(10, 1_000_000)
                    .in(MIXING)
                    .flags("--runs", "--samples")
                    .otherwise("200, falling to 10 on large graphs"),
            "For each point of the curve."),
    NO_RELABELLING(flag().in(EXACT), "Draw the samples without the final shuffle of names."),
    BETWEEN(
            text("SIDE").in(TEST, PAIRS).otherwise("both, rows first"),
            "Take pairs of sources, or of targets. The test of pairs also takes a label."),
    AMONG(
            valued(ValueType.ANY, "FILE").inCypher("a list of nodes").in(PAIRS).otherwise("all nodes"),
            "Test only the pairs of these nodes, against the whole graph."),
    ALTERNATIVE(text("NAME").in(PAIRS).byDefault("greater"), "The overlap to look for."),
    CORRECTION(
            text("NAME").in(TEST, TEST_QUERY, PAIRS).byDefault("fwer"),
            "For the number of tests. fwer bounds the chance of any find if the whole graph follows the null, and fdr estimates the share of chance finds."),
    ALPHA(valued(ValueType.NUMBER, "LEVEL").in(PAIRS).byDefault(0.05), "The level of significance."),
    CANDIDATES(
            valued(ValueType.ANY, "FILE")
                    .inCypher(
                            "a list of [source, target] or [source, target, type], each perhaps with a map at its end")
                    .in(EDGES)
                    .otherwise("the graph's own edges"),
            "The pairs to score, whether they are edges or not. What else is given with a pair is repeated in its row."),
    SIGNIFICANT(flag().in(PAIRS), "List only the significant pairs: the backbone."),
    OUTPUT(
            text("FILE")
                    .in(RANDOMIZE, TEST, EDGES, PAIRS)
                    .only(CLI)
                    .flags("--output", "-o")
                    .otherwise("standard output"),
            "Where to write."),
    JSON(flag().only(CLI), "Give the result as JSON."),
    CSV(flag().in(TEST, EDGES, PAIRS).only(CLI), "Give the result as CSV."),
    VALUES(
            flag().in(Section.QUESTION).in(TEST, TEST_QUERY),
            "Also give every sample's values; on the command line, as JSON."),
    REPORT(text("FILE.html").in(TEST, PAIRS, MIXING).only(CLI), "Also write a page with charts and methods."),
    DRAW(text("FILE").in(MIXING, EXACT).only(CLI), "Also draw the result, as .svg or, for states, .dot."),
    WRITE(flag().in(RANDOMIZE), "Store the sample in the database that GRAPH names, beside the originals."),
    WRITE_RELATIONSHIP_TYPE(
            text("NAME").in(RANDOMIZE, Task.WRITE, PAIRS_WRITE).otherwise("for samples, each type's name with _RANDOM"),
            "The type to store samples, or pairs, under."),
    WRITE_PROPERTY(
            text("NAME").in(TEST_WRITE),
            "The node property for the score. The adjusted p-value goes under this name with PAdjusted."),
    SAMPLE_PROPERTY(
            text("NAME").in(Task.WRITE).otherwise("sample, if there are several"),
            "The property for a sample's number."),
    REPLACE(
            flag().in(Task.WRITE, TEST_WRITE, PAIRS_WRITE),
            "Delete all relationships that have the new type, or remove the new properties from all nodes."),
    BATCH_SIZE(
            integer(1, 10_000_000).in(Task.WRITE).otherwise("the caller's transaction"),
            "Write in transactions of this size."),
    QUIET(flag().only(CLI).flags("--quiet", "-q"), "Print no summary and no progress."),

    SEED(
            integer(Long.MIN_VALUE, Long.MAX_VALUE)
                    .in(Section.CHAIN)
                    .key("randomSeed")
                    .otherwise("a new one, which is reported"),
            "The same seed gives the same result."),
    THREADS(
            integer(1, 1024).in(Section.CHAIN).key("concurrency").otherwise("one for each processor"),
            "Never changes a result."),
    STEPS(
            integer(1, 1L << 53).in(Section.CHAIN).otherwise("chosen from the degrees"),
            "For each sample: rounds for balanced and global, attempts for the other methods."),
    METHOD(text("NAME").in(Section.CHAIN).byDefault("balanced"), "The chain."),

    DIRECTED(
            flag().in(NULL_MODEL),
            "Edges have a direction, even if they are listed both ways or seem to join two sides."),
    DIRECTED_TYPES(
            names("TYPE").in(NULL_MODEL).key("directedRelationshipTypes"),
            "These relationship types have a direction. One that joins two sides stays two-sided."),
    UNDIRECTED(flag().in(NULL_MODEL), "Edges have no direction. A pair listed both ways is one edge."),
    UNDIRECTED_TYPES(
            names("TYPE").in(NULL_MODEL).key("undirectedRelationshipTypes"),
            "Only these relationship types have no direction."),
    BIPARTITE(
            flag().in(NULL_MODEL), "Sources are the rows of a matrix and targets its columns, even with equal names."),
    SIDES(
            valued(ValueType.ANY, "COLUMN|two|one")
                    .inCypher("a property's name, 'two' or 'one'")
                    .in(NULL_MODEL),
            "For undirected edges: the node attribute that names their two sides, or whether they have two."),
    LOOPS(
            text("RULE").in(NULL_MODEL).byDefault("keep"),
            "Loops stay and no new one appears, or they move like any edge."),
    DUPLICATES(
            text("RULE").in(NULL_MODEL).otherwise("refused"),
            "The edges of a repeated pair move together, are dropped but for the first, or move each by itself."),
    KEEP_MUTUAL(flag().in(NULL_MODEL), "Each node also keeps its number of mutual partners."),
    KEEP_STRENGTHS(
            valued(ValueType.BOOLEAN, "true|false").in(NULL_MODEL),
            "Each node also keeps the total weight of its edges, within a tolerance. With false, weights are read, and move like any other value."),
    STRENGTH_TOLERANCE(
            valued(ValueType.NUMBER, "SHARE").in(NULL_MODEL).byDefault(0.02), "By how much a strength may change."),
    CONNECTED(
            valued(ValueType.BOOLEAN, "true|false").in(NULL_MODEL),
            "Every type of every sample is connected, directions aside."),
    PATH(
            text("PATTERN|none").in(NULL_MODEL),
            "The graph has one edge for each match of this chain, such as '(a)-[:SENT]->(t)-[:TO]->(b)'."),
    FORBID(
            valued(ValueType.ANY, "FILE")
                    .inCypher("a list of relationship types")
                    .in(NULL_MODEL),
            "No sample gains these pairs; in Neo4j, those that these relationship types join. An edge on one stays where it is."),
    MISSING(
            text("RULE").in(NULL_MODEL).forTables().otherwise("refused"),
            "With 'forbid', a matrix's NA cells stay NA."),
    ORDER(
            valued(ValueType.ANY, "COLUMN").inCypher("a property's name").in(NULL_MODEL),
            "Edges keep pointing the same way in this column of the node table, or this node property: numbers or ISO dates."),
    EXCLUSIVE_TYPES(names("TYPE").in(NULL_MODEL), "A pair holds at most one of these types; or 'none'."),
    COUNTS(flag().in(NULL_MODEL), "Values are numbers of events. Every row and column keeps its total."),
    WEIGHT(
            text("COLUMN").in(NULL_MODEL).key("relationshipWeightProperty"),
            "The column or property that holds the weights, or the counts."),
    KEEP_LABELS(
            valued(ValueType.BOOLEAN, "true|false").in(NULL_MODEL).byDefault(true),
            "Each relationship stays between the same labels."),
    NODES(
            text("FILE").in(NULL_MODEL).only(CLI),
            "A table with a row for each node. Brings in nodes that have no edges."),
    NODE_ID(
            text("COLUMN").in(NULL_MODEL).only(CLI).otherwise("found from the table"),
            "The column of the node table that holds the nodes' names."),
    WITHIN(
            valued(ValueType.ANY, "COLUMN")
                    .inCypher("a property's name, or a list of labels")
                    .in(NULL_MODEL),
            "Each node keeps its degrees towards every group in this column of the node table, or this node property."),
    NA(
            names("TEXT").in(NULL_MODEL).otherwise("ask"),
            "In node attributes, these texts mean that a node has no value; or 'none'."),
    WITH_SOURCE(names("COLUMN").in(NULL_MODEL), "These properties of an edge stay with its source."),
    WITH_TARGET(names("COLUMN").in(NULL_MODEL), "These properties of an edge stay with its target."),

    FORMAT(
            text("NAME").in(FILE).forTables().otherwise("found from the input"),
            "The file's format; for a data frame, edges or matrix."),
    SOURCE(text("COLUMN").in(FILE).forTables(), "By name, or by number from 1."),
    TARGET(text("COLUMN").in(FILE).forTables(), "By name, or by number from 1."),
    TYPE(
            text("COLUMN").in(FILE).forTables(),
            "The relationship type; sign:COLUMN for a number's sign; or 'none'. Each type is randomized apart."),
    HEADER(valued(ValueType.NEGATABLE, "").in(FILE), "Whether the first row names the columns."),
    COMMENTS(valued(ValueType.NEGATABLE, "").in(FILE), "Whether rows such as #a,b are comments."),
    DELIMITER(text("CHAR").in(FILE), "One character, or 'tab' or 'space'."),
    ENCODING(text("NAME").in(FILE).byDefault("UTF-8"), "For reading and writing."),
    BINARIZE(flag().in(FILE).forTables(), "Read a matrix of counts as 1 wherever it is not 0."),
    ZEROS(text("keep|drop").in(FILE).otherwise("ask"), "Whether a row of weight 0 is an edge, or is left out."),

    RELATIONSHIP_TYPES(
            valued(ValueType.TEXTS, "TYPE[,TYPE...]").in(Section.DATABASE),
            "The graph. Each type is randomized apart."),
    RELATIONSHIPS(
            valued(ValueType.ANY, "LIST")
                    .inCypher("a list of relationships")
                    .in(Section.DATABASE)
                    .only(CYPHER),
            "The graph as a list from any MATCH, in place of its types."),
    NODE_LABELS(
            valued(ValueType.TEXTS, "LABEL[,LABEL...]").in(Section.DATABASE),
            "Only nodes with one of these labels, also those with no relationship."),
    KEY(
            valued(ValueType.TEXTS, "[LABEL=]PROPERTY[,...]")
                    .in(Section.DATABASE)
                    .only(CLI)
                    .otherwise("element ids"),
            "Names nodes in the output: all of them, or those with the label."),
    DATABASE(
            text("NAME").in(Section.DATABASE).only(CLI).otherwise("NEO4J_DATABASE, or the user's home database"),
            "The database to read.");

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a row once it is here.
    final OptionRow row;

    private final String help;

    Option(OptionRow row, String help) {
        this.row = row;
        this.help = help;
    }

    /** Returns the options that a command, or a procedure, takes. */
    public static List<Option> acceptedBy(Task task, Dialect dialect) {
        return Arrays.stream(values())
                .filter(option -> (option.row.tasks.contains(task) || option.row.tasks.contains(task.study()))
                        && option.row.dialects.contains(dialect))
                .toList();
    }

    public ValueType type() {
        return row.type;
    }

    /** Returns in words what a procedure takes as the value. */
    public String typeInCypher() {
        return row.cypherType == null ? row.type.description() : row.cypherType;
    }

    public Section section() {
        return row.section;
    }

    /** Returns what the help calls the value. */
    public String label() {
        return row.label;
    }

    public String help() {
        return help;
    }

    /** Returns in words what holds if the option is not set, or an empty text. */
    public String defaultInWords() {
        return row.fallback == null ? row.unset : row.fallback.toString();
    }

    /** Returns the option's flags on the command line, the usual one first. */
    public List<String> flags() {
        return row.flags.isEmpty() ? List.of("--" + word(this)) : row.flags;
    }

    /** Returns this option set to a value, for a message. */
    public Setting is(Object value) {
        return new Setting(this, value);
    }

    /** Returns the number if it lies between the bounds, both included, and refuses it otherwise. */
    public long requireBetween(long number, long least, long most) {
        if (number < least) {
            throw new InputException("%s must be at least %s, but is %s.", this, least, number);
        }
        if (number > most) {
            throw new InputException("%s must be at most %s, but is %s.", this, most, number);
        }
        return number;
    }

    /** Returns the number if the table allows it, and refuses it otherwise. */
    public long require(long number) {
        return requireBetween(number, row.least, row.most);
    }

    /** Returns the largest number that the table allows. */
    public long most() {
        return row.most;
    }

    /** Returns the constant that users write as this text, in any case, and refuses any other text. */
    public <E extends Enum<E>> E parse(Class<E> choices, String text) {
        return parse(choices, text, List.of(choices.getEnumConstants()));
    }

    /** Does the same, but suggests only the constants that apply. */
    public <E extends Enum<E>> E parse(Class<E> choices, String text, List<E> suggested) {
        String wanted = text.toLowerCase(Locale.ROOT).replace('_', '-');
        return Arrays.stream(choices.getEnumConstants())
                .filter(constant -> word(constant).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "%s cannot be '%s'. %s",
                        this,
                        text,
                        Suggestion.among(suggested.stream().map(Option::word).toList(), text)));
    }

    /** Returns a constant as users write it: {@code good-shuffle} for {@code GOOD_SHUFFLE}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
