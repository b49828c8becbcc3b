package org.curveball.cli.format.mtx;

import static org.curveball.cli.console.Summary.count;
import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.curveball.cli.format.contract.BannerFormat;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.contract.WholeFile;
import org.curveball.cli.format.spelling.MatrixTriangle;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.values.EventCounts;
import org.curveball.cli.format.values.Signs;
import org.curveball.cli.format.values.SizeLine;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextList;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.source.Direction;
import org.curveball.source.SignedEdges;
import org.jspecify.annotations.Nullable;

/** A Matrix Market file of coordinates. An entry's value stays with its row. */
public final class MatrixMarketFile extends WholeFile {
    /** A file with the extension has to have the banner too. */
    public static final BannerFormat FORMAT = new BannerFormat(
            "mtx",
            file -> file.banner().matches("%+ *matrixmarket.*")
                    || file.extension().equals("mtx"),
            MatrixMarketFile::new);

    private static final Pattern BANNER = Pattern.compile(
            "(?i)\\s*%+ *MatrixMarket\\s+matrix\\s+coordinate\\s+(pattern|(?:unsigned-)?integer|real|double|complex)"
                    + "\\s+(general|symmetric|skew-symmetric|hermitian)\\s*");

    private static final String VALUE_COLUMN = "3";

    private final boolean binarize;
    private final @Nullable EventCounts counts;
    private final String field;
    private final String symmetry;
    private final StringBuilder preamble = new StringBuilder();
    private final SizeLine size;
    private final TextList values = new TextList();
    private final MatrixTriangle triangle;
    private char separator = ' ';
    private String afterEntries = "";

    private MatrixMarketFile(OpenedFile opened) throws IOException {
        super(opened);
        boolean signsAreTypes = options.signColumn().equals(Optional.of(VALUE_COLUMN));
        opened.refuseColumnsAnd("Matrix Market", Option.MISSING, Option.WEIGHT);
        if (!signsAreTypes) {
            opened.refuse("Matrix Market", Option.TYPE);
        }
        binarize = options.has(Option.BINARIZE);
        counts = options.has(Option.COUNTS) ? new EventCounts(file) : null;
        Matcher banner = BANNER.matcher(
                file.headLines().isEmpty() ? "" : file.headLines().get(0));
        if (!banner.matches()) {
            throw file.error(
                    1,
                    "a Matrix Market file starts like '%%%%MatrixMarket matrix coordinate pattern general'. Save a"
                            + " dense array as a sparse matrix, or give another --format.");
        }
        field = banner.group(1).toLowerCase(Locale.ROOT);
        symmetry = banner.group(2).toLowerCase(Locale.ROOT);
        if (counts != null && (field.equals("pattern") || field.equals("complex"))) {
            throw file.error(1, "a %s matrix holds no counts. Leave out --counts.", field);
        }
        String opening = file.text(0, 2);
        preamble.append(binarize ? opening.replace(banner.group(1), "pattern") : opening);

        RowReader rows = file.rows(2, TextFile.SPACES);
        size = readSize(rows);
        IntGraph read = counts == null ? readEntries(rows) : counts.applyTo(readEntries(rows));
        if (signsAreTypes && !hasSigns()) {
            throw file.error(
                    1, "as it is read, this %s %s matrix has no signed values. Leave out --type.", field, symmetry);
        }
        graph = signsAreTypes ? new Signs(this).asTypes(read, signColumn()) : read;
        triangle = MatrixTriangle.of(graph);
    }

    private SizeLine readSize(RowReader rows) throws IOException {
        TextRow row = rows.next();
        for (; row != null && isAside(row); row = rows.next()) {
            preamble.append(row.typed()).append(file.newline());
            asides.countAbove(1);
        }
        if (row == null) {
            throw new InputException("%s ends before its size line, so it is cut off. Fetch it again.", file.name());
        }
        if (row.size() != 3 || row.count(0) < 0 || row.count(1) < 0 || row.count(2) < 0) {
            throw file.error(
                    row.line(), "expected the numbers of rows, columns and entries, but found %s.", quote(row.typed()));
        }
        // The number of entries is each sample's own.
        String[] around = row.typed(2).split("\\d+", -1);
        preamble.append(row.before(2)).append(around[0]);
        afterEntries = around[around.length - 1];
        return new SizeLine(file, row.line(), row.count(0), row.count(1), row.count(2));
    }

    private static boolean isAside(TextRow row) {
        return row.isMarked() || row.filled() == 0;
    }

    private IntGraph readEntries(RowReader rows) throws IOException {
        IntList sources = new IntList();
        IntList targets = new IntList();
        int fields = field.equals("pattern") ? 2 : field.equals("complex") ? 4 : 3;
        long entries = 0;
        for (TextRow row; (row = asides.nextData(rows, MatrixMarketFile::isAside, edgeCount())) != null; entries++) {
            requireEntry(row, fields);
            if (isPresent(row)) {
                separator = row.separatorAfter(0);
                sources.add((int) row.count(0) - 1);
                targets.add((int) row.count(1) - 1);
                values.add(binarize || fields == 2 ? "" : row.after(1));
                if (counts != null) {
                    counts.add(counts.parse(row.value(2), row.line(), () -> "the value"), row.line());
                }
                countEdge(row.line());
            }
        }
        size.requireEntries(entries);
        return toGraph(sources.toArray(), targets.toArray());
    }

    private void requireEntry(TextRow row, int fields) {
        if (row.size() != fields) {
            String template = "a %s entry has %s fields, but %s has %s. Correct the row or the banner.";
            throw file.error(row.line(), template, field, fields, quote(row.typed()), row.size());
        }
        if (row.count(0) < 1 || row.count(0) > size.rows() || row.count(1) < 1 || row.count(1) > size.columns()) {
            throw file.error(
                    row.line(),
                    "%s is no cell of a %s matrix. Rows and columns are counted from 1.",
                    quote(row.typed()),
                    size.shape());
        }
    }

    private boolean isPresent(TextRow row) {
        if (row.size() == 2
                || !row.mayBeZero(2)
                || !CellValues.isZero(row.value(2))
                || (row.size() == 4 && !CellValues.isZero(row.value(3)))) {
            return true;
        }
        if (!options.has(Option.ZEROS) && !binarize && counts == null) {
            Offer drop = Offer.of("such entries are left out", Option.ZEROS.is("drop"));
            Offer keep =
                    Offer.of("they are edges: " + TextFile.arrow(row.value(0), row.value(1)), Option.ZEROS.is("keep"));
            throw file.ask(
                    row.line(),
                    List.of(drop, keep),
                    "this entry is a stored zero, which may mean that there is no edge.");
        }
        return options.has(Option.ZEROS) && !options.dropsZeros();
    }

    private IntGraph toGraph(int[] sources, int[] targets) {
        boolean square = size.rows() == size.columns();
        boolean general = symmetry.equals("general");
        Kind usual = !general
                ? Kind.UNDIRECTED
                : square && preamble.indexOf("kind: bipartite") < 0 ? Kind.DIRECTED : Kind.BIPARTITE;
        Kind kind = declaredKind != null ? declaredKind : usual;
        if (!general && kind != Kind.UNDIRECTED) {
            throw file.error(1, "a %s file is an undirected graph. Leave out --directed and --bipartite.", symmetry);
        }
        if (!square && kind != Kind.BIPARTITE) {
            throw file.error(
                    size.line(), "a %s matrix can only be a bipartite graph, of symmetry 'general'.", size.shape());
        }
        size.requireRoom(kind == Kind.BIPARTITE);
        int rows = (int) size.rows();
        IntGraph plain = kind == Kind.BIPARTITE
                ? IntGraph.bipartite(rows, (int) size.columns(), sources, targets)
                : IntGraph.of(rows, sources, targets).withUndirected(type -> kind == Kind.UNDIRECTED);
        return plain.withNodeNames(node -> Integer.toString(node < rows ? node + 1 : node - rows + 1));
    }

    @Override
    protected String format() {
        return "Matrix Market, " + field + " " + symmetry + (binarize ? ", binarized" : "")
                + (edgeCount() == size.entries()
                        ? ""
                        : "; left out " + count(size.entries() - edgeCount(), "stored zero"));
    }

    @Override
    public Stream<SignedEdges> signs() {
        return new Signs(this).found(true, hasSigns() ? List.of(signColumn()) : List.of());
    }

    /** In a skew-symmetric matrix each edge has both signs. */
    private boolean hasSigns() {
        return hasProperties() && !field.equals("complex") && !symmetry.equals("skew-symmetric");
    }

    @Override
    protected Optional<EdgeValue> usualWeights() {
        return hasSigns() ? Optional.of(signColumn()) : Optional.empty();
    }

    private EdgeValue signColumn() {
        return new EdgeValue("", VALUE_COLUMN, "the value", true, this::value);
    }

    private String value(int edge) {
        return values.get(edge).strip();
    }

    /** SuiteSparse names the kind of each matrix in a comment. */
    @Override
    public Direction direction(int type) {
        return declaredKind == null && preamble.indexOf("kind: directed") >= 0
                ? Direction.IMPLIED
                : super.direction(type);
    }

    @Override
    public EdgeProperties properties() {
        return binarize || counts != null || field.equals("pattern")
                ? EdgeProperties.NONE
                : EdgeProperties.of(this::value);
    }

    @Override
    protected void write(SampleEdges moves, TextBuffer out) throws IOException {
        int edges = moves.graph().edgeCount();
        out.append(preamble.toString() + edges + afterEntries).endLine();
        PassedLines.Cursor comments = asides.cursorAfter(-1, out);
        for (int edge = 0; edge < edges; edge++) {
            comments.writeBefore(moves.original(edge));
            out.append(Integer.toString(triangle.row(moves, edge) + 1))
                    .append(separator)
                    .append(Integer.toString(triangle.column(moves, edge) + 1));
            if (counts == null) {
                values.appendTo(out, moves.original(edge));
            } else {
                out.append(separator).append(Long.toString(moves.graph().count(edge)));
            }
            out.endLine();
        }
        comments.writeRest();
    }
}
