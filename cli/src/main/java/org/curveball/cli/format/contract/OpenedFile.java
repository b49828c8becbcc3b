package org.curveball.cli.format.contract;

import java.io.IOException;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.text.TextFile;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/** A file of which only the first lines have been read, and what the user has said about it. */
public final class OpenedFile {
    public final TextFile text;
    public final FileOptions options;
    private final @Nullable Character delimiter;
    private @Nullable TableHead head;

    /** @param usualDelimiter what parts the cells unless an option says; null to find it from the rows */
    public OpenedFile(TextFile text, FileOptions options, @Nullable Character usualDelimiter) {
        this.text = text;
        this.options = options;
        delimiter = options.delimiter() != null ? options.delimiter() : usualDelimiter;
    }

    /** Returns the first lines as a table. */
    public TableHead head() throws IOException {
        if (head == null) {
            head = TableHead.read(text, delimiter, options.choice(Option.COMMENTS));
        }
        return head;
    }

    /** Refuses some options, and those that choose the columns of an edge list. */
    public void refuseColumnsAnd(String format, Option... others) {
        refuse(format, Option.SOURCE, Option.TARGET, Option.WITH_SOURCE, Option.WITH_TARGET);
        refuse(format, others);
    }

    /** Refuses options that mean nothing for a format. {@code --type none} suits all. */
    public void refuse(String format, Option... unsuitable) {
        for (Option option : unsuitable) {
            if (options.has(option) && !(option == Option.TYPE && FileOptions.NONE.equals(options.text(option)))) {
                String remedy = option == Option.MISSING
                        ? "list the pairs with --forbid"
                        : option == Option.WEIGHT
                                ? "give --keep-strengths true or false to read its own values as weights"
                                : option == Option.BINARIZE
                                        ? "give --format matrix if it is one"
                                        : "give --format edges if it is an edge list";
                throw new InputException(
                        "%s is read as %s, to which %s does not apply. Leave it out, or %s.",
                        text.name(), format, option, remedy);
            }
        }
    }
}
