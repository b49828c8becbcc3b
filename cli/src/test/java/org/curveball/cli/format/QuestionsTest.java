package org.curveball.cli.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.cli.Cli;
import org.curveball.cli.source.GraphInput;
import org.curveball.option.Question;
import org.curveball.sampling.Sampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every question that a reader asks, and every option that it offers. */
class QuestionsTest {
    private static final Pattern OFFER = Pattern.compile("(?m)^  (--\\S+(?: \\S+)*)  +(.*)$");
    private static final Pattern SHOWN_EDGE = Pattern.compile("'([^']*)' -[->] (?:[^' ]+ )?'([^']*)'");

    @TempDir
    static Path folder;

    /** A file, the options with which it raises a question, and the offers that are expected, parted by {@code |}. */
    record Case(Path file, String options, String offers) {}

    private static Case text(String name, String text, String options, String offers) throws IOException {
        return new Case(
                Files.writeString(Files.createTempFile(folder, "", name), TestFiles.lines(text)), options, offers);
    }

    private static Case text(String text, String offers) throws IOException {
        return text(".txt", text, "", offers);
    }

    private static Case sample(String name, String offers) {
        return new Case(TestFiles.sample(name), "", offers);
    }

    /** Returns each edge of a circulant graph once, from the lower number to the higher. */
    private static String ordered(String row, int nodes, int reach) {
        return TestFiles.rows(nodes * reach, i -> {
            int other = (i / reach + 1 + i % reach) % nodes;
            return row.formatted(Math.min(i / reach, other) + 2, Math.max(i / reach, other) + 2);
        });
    }

    static List<Case> cases() throws IOException {
        String header = "--header | --no-header";
        String direction = "--undirected | --directed";
        String square = "--directed | --undirected | --bipartite";
        String gml =
                "graph [ directed %s node [ id 1 bipartite 0 ] node [ id 2 bipartite 1 ] node [ id 3 bipartite 0 ] edge [ source 1 target 2 ] edge [ source %s target 3 ] ]";
        String signedGml =
                "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 2 %s ] edge [ source 2 target 3 %s ] ]";
        return List.of(
                sample("mirna.csv", header),
                sample("pandas.csv", header),
                text("TF,Gene / abl,bax / abl,myc / myc,bax / bax,jun", header),
                text("Driver,Rider / ann,bob / cy,dan", header),
                text("0\t1\t2 / 5\t6\t9 / 6\t0\t9", header),
                text("node1,node2 / node3,node4 / node4,node5", header),
                text("Gene A,Gene B / Gene C,Gene D", header),
                text("head,tail / tail,body", header),
                text("ann,bob,unknown / bob,cy,3 / cy,ann,4", header),
                text("4 5 / 0 1 / 1 2 / 2 3 / 3 0 / 0 2", header),
                text("4 4 5 / 1 2 7 / 2 3 7 / 3 4 7 / 4 1 7 / 1 3 7", header),
                text("Exported,2024 / source,target / a,b", header),
                text("a,b;c / d,e;f", "--delimiter ',' | --delimiter ';'"),
                text("a,b / #tag,user / b,c", "--no-comments | --comments"),
                text("a,b / b,c,note", "--format edges"),
                text(
                        "cat is_a animal / dog is_a animal / dog has tail",
                        "--type 2 --target 3 | --source 1 --target 3 | --source 1 --target 2"),
                text("0,a,b / 1,c,d / 2,e,f / 3,g,h / 4,i,a", "--source 2 --target 3 | --source 1 --target 2"),
                text(
                        "year,seller,buyer / 2001,a,b / 2001,b,c / 2002,c,a",
                        "--source 2 --target 3 | --source 1 --target 2"),
                text(
                        TestFiles.rows(40, i -> "tx%d,user%d,item%d".formatted(i, i % 8, i % 5)),
                        "--source 2 --target 3 | --source 1 --target 3 | --source 1 --target 2"),
                text(
                        TestFiles.rows(40, i -> "tx%d,user%d,item%d".formatted(i, i % 5, i % 8)),
                        "--type 2 --target 3 | --source 2 --target 3 | --source 1 --target 3 | --source 1 --target 2"),
                sample("drug.csv", "--source 1 --target 2 | --source 3 --target 2"),
                text("source,tf,target / db,a,x / db,a,y / db,b,z", "--source 2 --target 3 | --source 1 --target 3"),
                text("from,to / 1,2.0 / 2,3.0 / 3,1.0", "--bipartite"),
                sample("two-ids.csv", "--bipartite | " + direction),
                sample("ldbc.csv", "--bipartite | " + direction),
                text("host,parasite / 1,1 / 1,2 / 2,3", "--bipartite | " + direction),
                text(TestFiles.rows(30, i -> (i + 1) + " " + (i * 7 % 10 + 1)), "--bipartite | " + direction),
                text("Source,Target,Type,Id / a,b,Suuntaamaton,0 / b,c,Suuntaamaton,1", direction),
                text("Source,Target,Type / a,b,Undirected / b,c,", direction),
                text("Source,Target,Type,Kind / a,b,Undirected,x / b,c,Directed,x / c,d,Directed,y", direction),
                sample("either-way.csv", direction),
                sample("pp.sif", direction),
                sample("ppi-a-b.tsv", direction),
                sample("sparse-friends.csv", direction),
                sample("diagonal.txt", direction + " | --bipartite"),
                sample("two-sides.gml", "--sides two | --sides one"),
                sample("two-relations.csv", "--exclusive-types kin,friend | --exclusive-types none"),
                new Case(
                        TestFiles.sample("pos-neg.sif"),
                        "--undirected",
                        "--exclusive-types neg,pos | --exclusive-types none"),
                text(".txt", Files.readString(TestFiles.sample("either-way.csv")) + "p44,p0\n", "", direction),
                text(
                        "node1,node2\n"
                                + TestFiles.rows(
                                        24,
                                        i -> "n%d,n%d"
                                                .formatted(
                                                        i % 8,
                                                        (i % 8
                                                                        + List.of(1, 2, 7)
                                                                                .get(i / 8))
                                                                % 8)),
                        direction),
                text(ordered("n%dx,n%dx", 30, 4), direction),
                text(ordered("Node_%d,Node_%d", 12, 2), direction),
                text(ordered("%d,%d", 12, 2), direction + " | --order name | --bipartite"),
                text(ordered("%2$d,%1$d", 12, 2), direction + " | --order name | --bipartite"),
                text(
                        "from,to,type\n2,3,loop\n3,2,loop\n" + ordered("%d,%d,ppi", 12, 2),
                        "--undirected-types ppi | --directed-types ppi | --bipartite"),
                text(
                        "%%MatrixMarket matrix coordinate pattern general\n13 13 24\n" + ordered("%d %d", 12, 2),
                        direction + " | --order name | --bipartite"),
                sample("zeros.csv", "--zeros drop | --zeros keep"),
                sample("melted-01.csv", "--zeros drop | --zeros keep"),
                text(
                        "from,to,score,by\n" + TestFiles.rows(12, i -> "s%d,b%d,%d,me".formatted(i / 4, i % 4, i % 3)),
                        "--zeros drop | --zeros keep"),
                text(
                        "from,to,type\n" + TestFiles.rows(12, i -> "s%d,b%d,t%d".formatted(i / 2, i % 5, i)),
                        "--type none | --type 3"),
                text(
                        TestFiles.rows(12, i -> "s%d,y%d,b%d".formatted(i / 4, i % 4, i % 3))
                                .replace("y", "1")
                                .replace("s", "2")
                                .replace("b", "3"),
                        "--source 2 --target 3 | --source 1 --target 3 | --source 1 --target 2"),
                text(
                        "head,relation,tail\n" + TestFiles.rows(12, i -> "s%d,%d,b%d".formatted(i / 2, i % 2, i % 5)),
                        "--type 2 | --type none"),
                sample(
                        "interaction-sign.tsv",
                        "--type sign:2 --exclusive-types positive,negative | --exclusive-types none"),
                sample("weights.sif", "--source 1 --target 3 | --format sif"),
                sample("gephi-adjacency-list.csv", "--source 1 --target 3 | --source 1 --target 2"),
                sample("gephi-edge-label.graphml", "--type 'Edge Label' | --type none"),
                text(
                        "<gexf><graph mode='dynamic'><nodes><node id='a' start='1'/></nodes></graph></gexf>",
                        "--format gexf"),
                text("% asym positive / % 3 3 3 / 1 2 1 / 2 3 4 / 3 1 2", "--counts --loops allow | --format edges"),
                text("% bip positive / 1 2 1 / 2 1 4", "--counts | --format edges"),
                text("% sym positive / 1 2 1 / 2 3 4", "--format edges"),
                text("site,x,y / a,1,0 / % cover,0,1", "--no-comments | --comments"),
                text("a b 1 / b c 0.0 / c a 2", "--zeros drop | --zeros keep"),
                text("site,species,seen,by / p,x,1,me / p,y,0,me / q,x,0,me / q,y,1,me", "--zeros drop | --zeros keep"),
                text(
                        "%%MatrixMarket matrix coordinate real general / 3 3 2 / 1 2 0.0 / 2 3 1",
                        "--zeros drop | --zeros keep"),
                sample("by-target.csv", "--with-target 3 | --with-source 3"),
                text(
                        "plant,bee,bee_visits / p,x,1.5 / q,x,2.5 / r,x,3.5 / r,y,4.5",
                        "--with-target 3 | --with-source 3"),
                text(
                        ".txt",
                        "from,to,red,blue\n" + ordered("n%d,n%d,t%1$d,t%2$d", 12, 2),
                        "--undirected",
                        "--with-source 3 --with-target 4 | --with-source 3,4"),
                text(".txt", "from,to,blue\n" + ordered("n%d,n%d,t%2$d", 12, 2), "--undirected", "--with-source 3"),
                text(",x,y,z / a,1,0,1 / b,0,5,1", "--keep-strengths | --binarize | --counts"),
                text(",a,b,c / a,0,2,1 / b,0,0,1 / c,3,0,0", "--keep-strengths | --binarize | --counts --loops allow"),
                text(",x,y,z / a,1,0,1 / b,0,0.5,1", "--keep-strengths | --binarize"),
                text(",a,b,c / a,0,2,1 / b,2,0,1 / c,1,1,0", "--keep-strengths | --binarize"),
                text(",x,y,z / a,1,0,NA / b,0,1,1", "--missing forbid"),
                text(",x,y,z / a,1,0, / b,0,1,1", "--missing forbid"),
                text(".txt", "site,x,y / a,3,4 / b,5,6 / c,7,8", "--counts", "--format matrix | --format edges"),
                sample("signed.csv", "--type 3 --exclusive-types neg,pos | --exclusive-types none"),
                new Case(
                        TestFiles.sample("signed.csv"),
                        "--type sign",
                        "--exclusive-types neg,pos | --exclusive-types none"),
                text(
                        "from,to,weight / a,b,0.5 / b,c,-2 / c,a,1",
                        "--type sign:3 --exclusive-types positive,negative | --exclusive-types none"),
                text(
                        "from,to,weight / a,b,0.5 / b,c,-2 / c,a,",
                        "--type sign:3 --exclusive-types positive,negative,unknown | --exclusive-types none"),
                text("from,to,sign / a,b,+ / b,c,- / c,a,", "--exclusive-types none"),
                text("from,to,sign / a,b,\"up, strong\" / b,c,down", "--exclusive-types none"),
                text(
                        "%%MatrixMarket matrix coordinate real symmetric / 3 3 2 / 2 1 0.5 / 3 2 -2",
                        "--type sign:3 --exclusive-types positive,negative | --exclusive-types none"),
                text(
                        signedGml.formatted("value 2", "value -1"),
                        "--type sign:value --exclusive-types positive,negative | --exclusive-types none"),
                text(
                        signedGml.formatted("sign \"foe\"", "sign \"friend\""),
                        "--type sign --exclusive-types foe,friend | --exclusive-types none"),
                text(
                        ".gml",
                        signedGml.formatted("sign 1", "sign -1"),
                        "--type sign",
                        "--exclusive-types 1,-1 | --exclusive-types none"),
                text(
                        "<gexf><graph><nodes><node id='a'/><node id='b'/><node id='c'/></nodes><edges><edge source='a' target='b'/>"
                                + "<edge source='b' target='c' weight='-1.0'/></edges></graph></gexf>",
                        "--type sign:weight --exclusive-types positive,negative | --exclusive-types none"),
                text(
                        "site,x,y / a,3,4 / b,5,6 / c,7,8",
                        "--keep-strengths --format matrix | --binarize | --counts --format matrix | --format edges"),
                text(
                        ",0,1 / 0,1,2 / 1,2,3 / 2,3,1",
                        "--keep-strengths --format matrix | --binarize | --counts --format matrix | --format edges"),
                text("who,whom,f,g,h / a,b,1,0,0 / a,c,0,1,0 / b,c,0,0,1", "--format edges | --format matrix"),
                text(".txt", "from,to,km,cost / a,b,1,2 / b,c,3,4", "--keep-strengths", "--weight 3 | --weight 4"),
                text("0 1 0 / 1 0 1 / 0 1 0", square),
                sample("one-label-off.csv", square),
                text(",a,b,c / A,0,1,0 / B,0,0,1 / C,1,0,0", square),
                text(",a,b,c / a,0,1,0 / b,0,0,1 / c,1,0,0 / d,1,0,0", "--bipartite"),
                text(".sif", "a,pp,b", "", "--delimiter ','"),
                text(".sif", "a pp b 0.5", "", "--type 2 --target 3 | --format sif"),
                text(
                        ".sif",
                        TestFiles.rows(400, i -> "n" + i) + "a b\tpp\tc\n",
                        "",
                        "--delimiter tab | --delimiter space"),
                text(
                        "<graphml><graph><node id='a'/><node id='b'/><edge source='a' target='b'/></graph></graphml>",
                        direction),
                text(gml.formatted(1, 2), "--within bipartite | --directed"),
                text(gml.formatted(0, 1), "--within bipartite | --undirected"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyOfferReadsTheFileAsItShows(Case given) {
        String message = Cli.run(TestFiles.arguments(given.file, given.options)).refused();
        assertThat(OFFER.matcher(message).results().map(offer -> offer.group(1)))
                .as(message)
                .containsExactly(given.offers.split(" \\| "));
        takeEachOffer(given.file, given.options, message, 0);
    }

    private static void takeEachOffer(Path file, String options, String question, int depth) {
        assertThat(depth).as(question).isLessThan(3);
        for (MatchResult offer : OFFER.matcher(question).results().toList()) {
            String all = options + " " + offer.group(1);
            Cli.Result result = Cli.run(TestFiles.arguments(file, all));
            if (OFFER.matcher(result.err()).find()) {
                assertThat(result.refused()).doesNotContain(offer.group(1) + "  ");
                takeEachOffer(file, all, result.refused(), depth + 1);
                continue;
            }
            // Repeats are the null model's matter, whichever way the file is read.
            String output = (result.err().contains("--duplicates")
                            ? Cli.run(TestFiles.arguments(file, all + " --duplicates bundle"))
                            : result)
                    .ok();
            assertThat(output).isNotEmpty();
            List<String> edges =
                    TestFiles.pairs(TestFiles.read(file, new byte[0], all).graph());
            List<String> shown = SHOWN_EDGE
                    .matcher(offer.group(2))
                    .results()
                    .map(edge -> edge.group(1) + ">" + edge.group(2))
                    .toList();
            assertThat(edges).as(all).containsAll(shown);
        }
    }

    @Test
    void questionsOnHowToReadComeInOneStop() {
        String text = "student_id,course_id,count / 1,1,0 / 1,2,3 / 2,1,1";
        assertThat(TestFiles.randomize(text, "").refused()).contains("--zeros drop", "--bipartite");
        TestFiles.randomize(text, "--zeros drop --bipartite").ok();
    }

    /** A new question needs a case above. */
    @Test
    void theCasesRaiseEveryQuestionThatTheSourceHas() throws IOException {
        Set<String> raised = new HashSet<>();
        for (Case given : cases()) {
            Question question = assertThrows(Question.class, () -> {
                GraphInput input = TestFiles.read(given.file, new byte[0], given.options);
                Sampler sampler = Curveball.builder().build(input).sampler();
                input.writer(sampler, false);
            });
            Stream.concat(Stream.of(question), Stream.of(question.getSuppressed()))
                    .flatMap(one -> Stream.of(one.getStackTrace()))
                    .forEach(frame -> raised.add(frame.getFileName() + ":" + frame.getLineNumber()));
        }
        Stream<String> inSource = new ClassFileImporter()
                        .withImportOption(location -> location.contains(GraphFiles.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .getPath()))
                        .importPackages("org.curveball.cli.format")
                        .stream()
                        // A node table is a second file, so its question is in NodeAttributesTest.
                        .filter(type -> !type.getPackageName().endsWith(".nodes"))
                        .flatMap(type -> type.getCodeUnitCallsFromSelf().stream())
                        .filter(call -> (call.getTargetOwner().isEquivalentTo(Question.class)
                                        && call.getTarget().getName().equals("<init>"))
                                || call.getTarget().getName().equals("askLater")
                                || call.getTarget().getRawReturnType().isEquivalentTo(Question.class))
                        .map(call -> call.getSourceCodeLocation().getSourceFileName() + ":" + call.getLineNumber());
        assertThat(inSource).hasSizeGreaterThan(20).allMatch(raised::contains);
    }
}
