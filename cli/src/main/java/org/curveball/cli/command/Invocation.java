package org.curveball.cli.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.console.Console;
import org.curveball.cli.console.Output;
import org.curveball.graph.Kind;
import org.curveball.model.Kinds;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** One run of a command: its options, its GRAPH argument if it has one, and the words of a program to run. */
public record Invocation(
        Console console, Settings settings, @Nullable String graph, List<String> program) {
    boolean quiet() {
        return settings.flag(Option.QUIET);
    }

    String graphName() {
        return Objects.requireNonNullElse(graph, "");
    }

    /** Returns the files that are read besides the graph. */
    List<Path> tables() {
        return Stream.of(Option.NODES, Option.CANDIDATES, Option.AMONG, Option.FORBID)
                .flatMap(option -> settings.text(option).stream())
                .map(Path::of)
                .toList();
    }

    /** Returns a file to write, or standard output for {@code -}. Call it before the work: it refuses what is bound to fail. */
    Output output(String name) throws IOException {
        List<Path> inputs = new ArrayList<>();
        if (graph != null && !Address.isAddress(graph)) {
            inputs.add(Path.of(graph.equals("-") ? "/dev/stdin" : graph));
        }
        inputs.addAll(tables());
        program.stream().map(File::new).filter(File::isFile).forEach(file -> inputs.add(file.toPath()));
        return Output.of(console, Path.of(name), inputs);
    }

    /** Returns the output that an option names, if it is given. */
    @Nullable
    Output output(Option option) throws IOException {
        String name = settings.text(option).orElse(null);
        if (name == null) {
            return null;
        }
        Output output = output(name);
        for (Option other : List.of(Option.OUTPUT, Option.REPORT, Option.DRAW)) {
            Optional<String> otherName =
                    settings.has(other) && other != option ? settings.text(other) : Optional.empty();
            if (!output.isStandard()
                    && otherName.isPresent()
                    && place(otherName.get()).equals(place(name))) {
                throw new InputException("%s and %s both name '%s'. Give each its own file.", option, other, name);
            }
        }
        return output;
    }

    private static String place(String name) throws IOException {
        return new File(name).getCanonicalPath();
    }

    /** Returns the kind of graph that the user asks for, if any. */
    @Nullable
    Kind kind() {
        return Kinds.declared(settings);
    }

    /** Reads {@code --method} as a list, for a command that compares methods. */
    List<Method> methods() {
        List<String> words = List.of(settings.text(Option.METHOD).orElseThrow().split(",", -1));
        return words.stream()
                .map(word -> Option.METHOD.parse(Method.class, word))
                .distinct()
                .toList();
    }

    /** Returns this run with the first of its methods alone. */
    Invocation withFirstMethod() {
        return new Invocation(console, settings.with(Option.METHOD, methods().get(0)), graph, program);
    }

    /** Returns the sampler with another method, at the steps given or else at that method's default. */
    Sampler withMethod(Sampler sampler, Method method) {
        Sampler other = sampler.withMethod(method);
        return settings.integer(Option.STEPS).map(other::withSteps).orElse(other);
    }
}
