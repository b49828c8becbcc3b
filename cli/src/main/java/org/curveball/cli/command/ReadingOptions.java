package org.curveball.cli.command;

import java.nio.charset.Charset;
import java.util.List;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** The options that settle what a file leaves open. */
final class ReadingOptions {
    private ReadingOptions() {}

    static FileOptions of(Settings settings, @Nullable Kind kind) {
        requireConsistent(settings);
        return new FileOptions(
                settings,
                kind,
                settings.has(Option.ENCODING) ? charset(settings) : null,
                settings.text(Option.DELIMITER).map(ReadingOptions::delimiter).orElse(null));
    }

    private static void requireConsistent(Settings settings) {
        settings.text(Option.ZEROS).ifPresent(rule -> Option.ZEROS.parse(FileOptions.Zeros.class, rule));
        for (Option keepsValues : List.of(Option.COUNTS, Option.KEEP_STRENGTHS)) {
            if (settings.flag(Option.BINARIZE) && settings.flag(keepsValues)) {
                throw new InputException("Give only one of %s and %s.", Option.BINARIZE, keepsValues);
            }
        }
        if (!settings.text(Option.MISSING).orElse("forbid").equalsIgnoreCase("forbid")) {
            throw new InputException(
                    "%s can only be 'forbid'. To take missing cells as absent, put 0 there.", Option.MISSING);
        }
    }

    static Charset charset(Settings settings) {
        String encoding = settings.text(Option.ENCODING).orElseThrow();
        Charset charset;
        try {
            charset = Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "--encoding '%s' is not known. Usual ones are UTF-8, windows-1252 and UTF-16.", encoding);
        }
        if (!charset.canEncode()) {
            throw new InputException("--encoding '%s' cannot be written. Name the file's own encoding.", encoding);
        }
        return charset;
    }

    private static char delimiter(String delimiter) {
        String text = switch (delimiter) {
            case "tab", "\\t" -> "\t";
            case "space" -> " ";
            case "comma" -> ",";
            case "semicolon" -> ";";
            default -> delimiter;
        };
        if (text.length() != 1 || "\"\r\n".contains(text)) {
            throw new InputException(
                    "--delimiter cannot be '%s'. Give one character other than a quote, or 'tab' or 'space'.", text);
        }
        return text.charAt(0);
    }
}
