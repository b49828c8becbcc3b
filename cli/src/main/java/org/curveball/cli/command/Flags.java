package org.curveball.cli.command;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.curveball.cli.console.Console;
import org.curveball.cli.format.GraphFiles;
import org.curveball.help.Choices;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Section;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParseResult;

/** Turns the table of options into a command's flags and help, and the flags that were given into settings. */
public final class Flags {
    private Flags() {}

    public static CommandSpec of(Subcommand command) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(command).name(command.name());
        describe(spec, command.description())
                .footer(command.examples().stream()
                        .collect(joining("%n  curveball ", "%nExamples:%n  curveball ", "")));
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel("GRAPH")
                .index("0")
                .type(String.class)
                .arity(command.task() == Task.EXACT ? "0..1" : "1")
                .required(command.task() != Task.EXACT)
                .description("A graph file, gzipped or not; - for standard input; or a neo4j:// or bolt:// address.")
                .build());
        if (command.task() == Task.TEST) {
            spec.addPositional(PositionalParamSpec.builder()
                    .paramLabel("PROGRAM")
                    .index("1..*")
                    .arity("0..*")
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .hidden(true)
                    .build());
        }
        Map<Section, ArgGroupSpec.Builder> groups = new EnumMap<>(Section.class);
        for (Option option : Option.acceptedBy(command.task(), Dialect.CLI)) {
            // A test is corrected only where it has keys.
            Section section =
                    option == Option.CORRECTION && command.task() == Task.TEST ? Section.QUESTION : option.section();
            if (section == Section.OWN) {
                spec.addOption(flag(option, command.task()));
            } else {
                groups.computeIfAbsent(
                                section,
                                unseen -> ArgGroupSpec.builder()
                                        .validate(false)
                                        .exclusive(false)
                                        .heading("%n" + heading(section) + ":%n"))
                        .addArg(flag(option, command.task()));
            }
        }
        groups.values().forEach(group -> spec.addArgGroup(group.build()));
        return spec;
    }

    /** Gives a command its description and the standard options, and returns its help for more. */
    public static UsageMessageSpec describe(CommandSpec spec, String description) {
        String version =
                Objects.requireNonNullElse(Flags.class.getPackage().getImplementationVersion(), "(not packaged)");
        return spec.version("curveball " + version)
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build())
                .usageMessage()
                .description(description.split("%n", -1))
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(100);
    }

    private static String heading(Section section) {
        return switch (section) {
            case OWN -> "Options";
            case QUESTION -> "Your own question, as a pattern or as a program after GRAPH and --";
            case CHAIN -> "Chain";
            case NULL_MODEL -> "Null model";
            case FILE -> "Reading a file";
            case DATABASE -> "Reading from Neo4j, as NEO4J_USERNAME with NEO4J_PASSWORD or after a prompt";
        };
    }

    private static OptionSpec flag(Option option, Task task) {
        List<String> choices = option == Option.FORMAT ? GraphFiles.formatNames() : Choices.of(option, task);
        OptionSpec.Builder flag = OptionSpec.builder(option.flags().toArray(String[]::new))
                .paramLabel(option.label())
                .description(option.help()
                        + (choices.isEmpty() ? "" : " Choices: " + String.join(", ", choices) + ".")
                        + (option.defaultInWords().isEmpty() ? "" : " Default: " + option.defaultInWords() + "."));
        if (!choices.isEmpty()) {
            flag.completionCandidates(choices);
        }
        return (switch (option.type()) {
                    case FLAG -> flag.type(boolean.class);
                    case BOOLEAN -> flag.type(Boolean.class).arity("0..1").fallbackValue("true");
                    case NEGATABLE -> flag.type(Boolean.class).negatable(true);
                    case INTEGER -> flag.type(Long.class);
                    case NUMBER -> flag.type(Double.class);
                    // The type makes the shell complete file names.
                    case TEXT, ANY -> flag.type(option.label().startsWith("FILE") ? Path.class : String.class);
                    case NAMES ->
                        flag.type(List.class).auxiliaryTypes(String.class).splitRegex(",");
                    case TEXTS -> flag.type(List.class).auxiliaryTypes(String.class);
                })
                .build();
    }

    /** Runs the command whose flags were parsed. */
    public static void run(ParseResult parsed, Console console) throws IOException {
        Subcommand command = (Subcommand) parsed.commandSpec().userObject();
        Settings settings = Settings.NONE;
        for (Option option : Option.acceptedBy(command.task(), Dialect.CLI)) {
            OptionSpec given = parsed.matchedOption(option.flags().get(0));
            Object value = given == null ? null : given.getValue();
            settings = settings.with(option, value instanceof Path path ? path.toString() : value);
        }
        command.action()
                .run(new Invocation(console, settings, parsed.matchedPositionalValue(0, null), program(parsed)));
    }

    /** Only what follows {@code --} is ever run: a stray file name is not. */
    private static List<String> program(ParseResult parsed) {
        List<String> words = parsed.matchedPositionalValue(1, List.of());
        List<String> all = parsed.originalArgs();
        if (!words.isEmpty() && !words.equals(all.subList(all.indexOf("--") + 1, all.size()))) {
            throw new InputException(
                    "There is one GRAPH, but '%s' would be a second. Put a pattern in quotes, and a program last, as in: test GRAPH -- python3 stat.py",
                    words.get(0));
        }
        return words;
    }
}
