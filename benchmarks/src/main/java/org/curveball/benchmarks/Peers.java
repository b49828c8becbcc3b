package org.curveball.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the scripts that time other tools. Each prints seconds, perturbation score and megabytes. */
record Peers(Path environment, Path scripts, Map<String, String> variables) {
    Peers(Path environment, Path scripts) {
        this(environment, scripts, Map.of());
    }

    Peers with(String variable, String value) {
        return new Peers(environment, scripts, Map.of(variable, value));
    }

    Timing python(Object... arguments) throws IOException, InterruptedException {
        return run("python", "peers.py", arguments);
    }

    /** Times the launcher of a checkout, with the start of Java. */
    Timing command(Path checkout, Object... arguments) throws IOException, InterruptedException {
        return python(Stream.concat(
                        Stream.of("command", checkout.resolve("curveball")),
                        Stream.concat(Arrays.stream(arguments), Stream.of("--quiet")))
                .toArray());
    }

    /** A directed file gets no option, so that the checks of its direction count. */
    Timing randomize(Path checkout, Path file, boolean undirected) throws IOException, InterruptedException {
        Path out = file.resolveSibling("out.txt");
        return undirected
                ? command(checkout, "randomize", file, "-o", out, "--undirected")
                : command(checkout, "randomize", file, "-o", out);
    }

    Timing r(Object... arguments) throws IOException, InterruptedException {
        return run("Rscript", "peers.R", arguments);
    }

    private Timing run(String program, String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of(environment.resolve("bin").resolve(program), scripts.resolve(script)),
                        Arrays.stream(arguments))
                .map(String::valueOf)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(variables);
        Process process = builder.start();
        String[] numbers = new String(process.getInputStream().readAllBytes(), UTF_8)
                .strip()
                .split(" ", -1);
        if (process.waitFor() != 0) {
            throw new IOException("This failed: " + String.join(" ", command));
        }
        return new Timing(
                Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]), Double.parseDouble(numbers[2]));
    }
}
