package org.curveball.cli.program;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.option.InputException;

/** A program that did not do its part, with the last of what it printed. */
public final class ProgramException extends InputException {
    private static final long serialVersionUID = 1;

    private final String output;

    ProgramException(String problem, List<String> output) {
        super("%s", problem);
        this.output = String.join("\n", output);
    }

    public Stream<String> output() {
        return output.lines();
    }
}
