package org.curveball.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.curveball.attribute.Literal;
import org.curveball.graph.Columns;
import org.curveball.graph.ComputedList;
import org.curveball.graph.CypherValues;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.pattern.syntax.GraphPattern;
import org.jspecify.annotations.Nullable;

/**
 * A graph as another language or machine hands it over, in arrays that it leaves to this object. Nodes are known by the index of their <em>label</em>; in
 * a matrix, those of the columns come after those of the rows.
 */
public final class GivenGraph implements Serializable {
    private static final long serialVersionUID = 1;

    /** What the user has. A table does not say whether its edges have a direction. */
    enum Form {
        DIRECTED,
        UNDIRECTED,
        TABLE,
        MATRIX
    }

    /** Numbers with NaN for none; or indices of texts with -1 for none. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record GivenColumn(double @Nullable [] numbers, int[] codes, String[] texts, Literal.Type type)
            implements Serializable {

        List<?> values() {
            if (numbers != null) {
                return new ComputedList<@Nullable Object>(
                        numbers.length,
                        item -> Double.isNaN(numbers[item]) ? null : CypherValues.comparable(numbers[item]));
            }
            List<Literal> levels =
                    Arrays.stream(texts).map(text -> new Literal(text, type)).toList();
            return new ComputedList<@Nullable Object>(
                    codes.length, item -> codes[item] < 0 ? null : levels.get(codes[item]));
        }
    }

    final Form form;
    final int height;
    final int width;
    final int[] sources;
    final int[] targets;

    /** Of a matrix, with NaN where unknown; empty if all are 1. */
    double[] cells = {};

    String[] rowNames = {};
    String[] columnNames = {};
    private int firstIndex;
    private final LinkedHashMap<String, @Nullable GivenColumn> ofEdges = new LinkedHashMap<>();
    private final LinkedHashMap<String, @Nullable GivenColumn> ofNodes = new LinkedHashMap<>();

    /**
     * Takes edges, or the cells of a matrix that are not 0.
     *
     * @param form {@code directed}, {@code undirected}, {@code table} or {@code matrix}
     * @param height the number of nodes, or of rows
     * @param width the number of columns of a matrix, and otherwise 0
     */
    public GivenGraph(String form, int height, int width, int[] sources, int[] targets) {
        this.form = Form.valueOf(form.toUpperCase(Locale.ROOT));
        this.height = height;
        this.width = width;
        this.sources = sources;
        this.targets = targets;
    }

    public void setCells(double[] values) {
        cells = values;
    }

    /** Takes the names of the nodes or rows, and of the columns. Where there are none, they are numbered from {@code first}. */
    public void setNames(String[] ofRows, String[] ofColumns, int first) {
        rowNames = ofRows;
        columnNames = ofColumns;
        firstIndex = first;
    }

    /** Says which columns the edges, or the nodes, have. Only those that {@link #wanted} names need their values. */
    public void declare(boolean edges, String[] names) {
        Arrays.stream(names).forEach(name -> (edges ? ofEdges : ofNodes).put(name, null));
    }

    /** Returns the declared columns that a run with these settings reads. */
    public List<String> wanted(boolean edges, Settings settings) {
        Set<String> read = new HashSet<>();
        settings.names(Option.PATTERNS)
                .forEach(text -> GraphPattern.parse(text, settings)
                        .properties(edges)
                        .forEach(property -> read.add(property.name())));
        if (edges) {
            typeColumn(settings).ifPresent(read::add);
            read.addAll(settings.names(Option.WITH_TARGET));
            read.add(
                    Weights.areWanted(settings) || settings.has(Option.WEIGHT)
                            ? settings.text(Option.WEIGHT).orElse(Weights.USUAL_NAME)
                            : "");
        } else {
            Stream.of(Option.WITHIN, Option.ORDER, Option.SIDES, Option.ATTRIBUTE)
                    .forEach(option -> settings.text(option).ifPresent(read::add));
        }
        boolean all = Paths.areChosen(settings)
                || (edges
                        && settings.choice(Option.DUPLICATES, Duplicates.class).orElse(null) == Duplicates.MERGE);
        return (edges ? ofEdges : ofNodes)
                .keySet().stream().filter(name -> all || read.contains(name)).toList();
    }

    public void setNumbers(boolean edges, String name, double[] numbers) {
        (edges ? ofEdges : ofNodes).put(name, new GivenColumn(numbers, new int[0], new String[0], Literal.Type.NUMBER));
    }

    /** Takes indices of texts, which spell values of a type such as {@code string}, {@code long} or {@code boolean}. Times are ISO strings. */
    public void setTexts(boolean edges, String name, int[] codes, String[] texts, String type) {
        (edges ? ofEdges : ofNodes).put(name, new GivenColumn(null, codes, texts, Literal.Type.named(type)));
    }

    Columns columns(boolean edges) {
        Map<String, @Nullable GivenColumn> all = edges ? ofEdges : ofNodes;
        return new Columns(
                () -> List.copyOf(all.keySet()),
                name -> Optional.ofNullable(all.get(name))
                        .<List<?>>map(column -> edges ? column.values() : ofEveryLabel(name, column.values()))
                        .orElse(List.of()));
    }

    /** The values of a matrix's nodes may stop after its rows. */
    private List<?> ofEveryLabel(String name, List<?> values) {
        if (values.size() != height && values.size() != height + width) {
            throw new InputException(
                    "'%s' has %,d values. Give one for each of the %,d %s.",
                    name, values.size(), height, width == 0 ? "nodes" : "rows, and perhaps then for each column");
        }
        return new ComputedList<@Nullable Object>(
                height + width, label -> label < values.size() ? values.get(label) : null);
    }

    /** Returns the column that the settings name, or else the one called so. */
    public Optional<String> typeColumn(Settings settings) {
        List<String> names = List.copyOf(ofEdges.keySet());
        return settings.has(Option.TYPE)
                ? settings.text(Option.TYPE)
                        .filter(name -> !name.equals("none"))
                        .map(name -> require(Option.TYPE, name, names))
                : names.stream().filter("type"::equalsIgnoreCase).findFirst();
    }

    /**
     * Returns the columns of a table that hold its sources and its targets: those that are chosen, or called so, or else the first. A matrix has none.
     *
     * @param numeric whether it holds only numbers and truth values
     * @param rowsNamed whether its rows have names, and not just numbers
     */
    public static List<String> endColumns(List<String> names, boolean numeric, boolean rowsNamed, Settings settings) {
        List<String> ends = new ArrayList<>();
        for (Option end : List.of(Option.SOURCE, Option.TARGET)) {
            String usual = end == Option.SOURCE ? "(?i)source|from|src" : "(?i)target|to|dst";
            ends.add(settings.text(end)
                    .map(name -> require(end, name, names))
                    .or(() -> names.stream().filter(name -> name.matches(usual)).findFirst())
                    .orElse(""));
        }
        String format = settings.text(Option.FORMAT)
                .orElse(
                        !numeric || !ends.contains("")
                                ? "edges"
                                : rowsNamed ? "matrix" : names.size() == 2 ? "edges" : "");
        if (format.equals("matrix") && numeric) {
            return List.of();
        }
        if (!format.equals("edges")) {
            Offer edges =
                    Offer.of("each row is an edge, and the first two columns are its ends", Option.FORMAT.is("edges"));
            throw numeric
                    ? new Question(
                            Message.of("A table of numbers may be a list of edges or a matrix."),
                            List.of(edges, Offer.of("each cell is a pair", Option.FORMAT.is("matrix"))))
                    : new Question(
                            Message.of(
                                    "A matrix holds only numbers, with its labels as the names of its rows, and this table does not."),
                            List.of(edges));
        }
        Iterator<String> others =
                names.stream().filter(name -> !ends.contains(name)).toList().iterator();
        ends.replaceAll(name -> name.isEmpty() && others.hasNext() ? others.next() : name);
        if (ends.contains("") || ends.get(0).equals(ends.get(1))) {
            throw new InputException(
                    "A table of edges needs two columns for their ends. Name them with %s and %s.",
                    Option.SOURCE, Option.TARGET);
        }
        return ends;
    }

    private static String require(Option option, String name, List<String> names) {
        if (!names.contains(name)) {
            throw new InputException(
                    "%s names '%s', which is no column of the edges. %s", option, name, Suggestion.among(names, name));
        }
        return name;
    }

    /** Returns the name of a node, or of a row or column. */
    public String name(int label) {
        String[] names = label < height ? rowNames : columnNames;
        int index = label < height ? label : label - height;
        return names.length == 0 ? Integer.toString(firstIndex + index) : names[index];
    }
}
