package org.curveball.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.Task;
import org.curveball.option.ValueType;
import org.curveball.sampling.Sampler;
import org.curveball.study.Result;

/** What {@code spark-submit} runs: {@code COMMAND TABLE [OPTIONS]}. */
public final class SparkMain {
    private static final int BAD_INPUT = 2;
    private static final Map<String, Task> COMMANDS =
            Map.of("randomize", Task.RANDOMIZE, "test", Task.TEST, "edges", Task.EDGES, "pairs", Task.PAIRS);
    private static final List<Option> TABLES = List.of(Option.NODES, Option.FORBID, Option.CANDIDATES, Option.AMONG);
    private static final Set<Option> OF_FILES =
            Set.of(Option.OUTPUT, Option.NODES, Option.NODE_ID, Option.HEADER, Option.DELIMITER, Option.ENCODING);

    private final SparkSession spark;
    private final Task task;
    private final Settings settings;

    private SparkMain(SparkSession spark, Task task, Settings settings) {
        this.spark = spark;
        this.task = task;
        this.settings = settings;
    }

    public static void main(String[] words) throws IOException {
        int code = run(
                () -> SparkSession.builder()
                        .appName("curveball")
                        .config("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
                        .getOrCreate(),
                System.out,
                System.err,
                words);
        SparkSession.getDefaultSession().foreach(session -> {
            session.stop();
            return code;
        });
        // On a cluster, even a call with 0 would count as a failure.
        if (code != 0) {
            System.exit(code);
        }
    }

    static int run(Supplier<SparkSession> session, OutputStream out, PrintStream err, String... words)
            throws IOException {
        try {
            Task task = words.length < 2 ? null : COMMANDS.get(words[0]);
            if (task == null) {
                throw new InputException(
                        "Give randomize, test, edges or pairs, and then a table of edges, as in: test edges.parquet --statistic triads -o result.json");
            }
            Settings settings = parse(task, List.of(words).subList(2, words.length));
            new SparkMain(session.get(), task, settings).run(words[1], out, err);
            return 0;
        } catch (InputException e) {
            err.println("curveball: " + e.message(Dialect.CLI));
            return BAD_INPUT;
        }
    }

    /** Takes the options of those who have tables, and those for reading and writing files. */
    private static Settings parse(Task task, List<String> words) {
        Map<String, Option> known = new TreeMap<>();
        Option.acceptedBy(task, Dialect.CLI).stream()
                .filter(option -> OF_FILES.contains(option)
                        || Option.acceptedBy(task == Task.RANDOMIZE ? Task.STREAM : task, Dialect.PYTHON)
                                .contains(option))
                .forEach(option -> option.flags().forEach(flag -> known.put(flag, option)));
        Map<String, List<String>> texts = new LinkedHashMap<>();
        for (Deque<String> left = new ArrayDeque<>(words); !left.isEmpty(); ) {
            String[] parts = left.remove()
                    .replaceFirst("^--no-header$", "--header=false")
                    .split("=", 2);
            Option option = known.get(parts[0]);
            if (option == null) {
                throw new InputException(
                        "There is no option '%s' on Spark. %s", parts[0], Suggestion.among(known.keySet(), parts[0]));
            }
            boolean bare = Set.of(ValueType.FLAG, ValueType.BOOLEAN, ValueType.NEGATABLE)
                            .contains(option.type())
                    && !String.valueOf(left.peek()).matches("true|false");
            String value = parts.length == 2 ? parts[1] : bare ? "true" : left.poll();
            if (value == null) {
                throw new InputException("%s needs a value.", option);
            }
            texts.computeIfAbsent(Dialect.CLI.spell(option), unseen -> new ArrayList<>())
                    .addAll(option.type() == ValueType.NAMES ? List.of(value.split(",", -1)) : List.of(value));
        }
        return Settings.fromTexts(task, Dialect.CLI, texts);
    }

    private void run(String table, OutputStream out, PrintStream err) throws IOException {
        Path output = settings.text(Option.OUTPUT).map(Path::new).orElse(null);
        boolean json = output == null || output.getName().endsWith(".json");
        if (output != null && files(output).exists(output)) {
            throw new InputException("'%s' exists. Remove it, or give %s another name.", output, Option.OUTPUT);
        }
        if ((task == Task.RANDOMIZE && json)
                || (!json && !Objects.requireNonNull(output).getName().endsWith(".parquet"))) {
            throw new InputException(
                    "Give %s a name that ends in .parquet%s.",
                    Option.OUTPUT, task == Task.RANDOMIZE ? "" : " or .json");
        }
        CurveballSpark curveball = CurveballSpark.of(read(table, settings), settings.with(Option.FORMAT, null));
        for (Option option : TABLES) {
            curveball = settings.has(option)
                    ? curveball.with(option, read(settings.texts(option).get(0), Settings.NONE))
                    : curveball;
        }
        CurveballSpark.Started started = curveball.new Started(task == Task.RANDOMIZE ? Task.STREAM : task);
        Sampler sampler = started.local.sampler();
        err.printf(
                Locale.ROOT,
                "read:       %,d edges from '%s' to '%s', sorted by their ends%nnull model: %s%nseed:       %d%n",
                sampler.inputEdgeCount(),
                started.table.ends.get(0),
                started.table.ends.get(1),
                sampler.nullModel(),
                sampler.seed());
        Result<?> result = task == Task.RANDOMIZE ? null : started.study();
        (result == null ? sampler.warnings() : result.messages())
                .forEach(warning -> err.println("warning:    " + warning.in(Dialect.CLI)));
        if (result == null || !json) {
            (result == null ? started.samples() : curveball.rows(result))
                    .write()
                    .parquet(String.valueOf(output));
        } else if (output == null) {
            ResultJson.write(result, out);
        } else {
            try (OutputStream file = files(output).create(output, false)) {
                ResultJson.write(result, file);
            }
        }
    }

    private FileSystem files(Path path) throws IOException {
        return path.getFileSystem(spark.sparkContext().hadoopConfiguration());
    }

    private Dataset<Row> read(String name, Settings reading) {
        String extension = name.replaceFirst("(?i)(\\.gz)?/?$", "")
                .replaceFirst("(?s).*\\.", "")
                .toLowerCase(Locale.ROOT);
        String format = reading.text(Option.FORMAT)
                .orElse(
                        extension.matches("csv|tsv")
                                ? "csv"
                                : extension.matches("json|orc|avro") ? extension : "parquet");
        try {
            return spark.read()
                    .format(format)
                    .option("header", (Boolean) reading.value(Option.HEADER).orElse(true))
                    .option(
                            "sep",
                            reading.text(Option.DELIMITER)
                                    .orElse(extension.equals("tsv") ? "tab" : ",")
                                    .replace("tab", "\t")
                                    .replace("space", " "))
                    .option("encoding", settings.text(Option.ENCODING).orElseThrow())
                    .option("escape", "\"")
                    .option("ignoreLeadingWhiteSpace", true)
                    .option("ignoreTrailingWhiteSpace", true)
                    .option("mode", "FAILFAST")
                    .load(name);
        } catch (Exception e) {
            // Scala throws its checked exceptions unannounced.
            throw new InputException(
                    "Spark cannot read '%s' as %s: %s Check the name, or give %s.",
                    name,
                    format,
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    Option.FORMAT);
        }
    }
}
