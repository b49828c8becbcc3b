package org.curveball.cli.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name such as {@code /dev/stderr} or {@code /dev/fd/3}. It stands for a stream that the shell opened, not for a file. */
record Descriptor(Path path, int number) {
    static final int STANDARD_OUTPUT = 1;
    private static final int STANDARD_ERROR = 2;
    private static final int MOST_LINKS = 40;
    private static final Pattern NAME = Pattern.compile("/(?:dev|proc/(\\d+)(?:/task/\\d+)?)/fd/(\\d{1,9})");

    /** Follows links until they lead to a descriptor, if they do. */
    static Optional<Descriptor> behind(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS && Files.isDirectory(path.resolveSibling(".")); links++) {
            path = path.resolveSibling(".").toRealPath().resolve(path.getFileName());
            Matcher name = NAME.matcher(path.toString());
            if (name.matches()) {
                boolean own = name.group(1) == null
                        || Long.parseLong(name.group(1))
                                == ProcessHandle.current().pid();
                return Optional.of(new Descriptor(path, own ? Integer.parseInt(name.group(2)) : -1));
            }
            if (!Files.isSymbolicLink(path)) {
                break;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return Optional.empty();
    }

    /** A number that the shell did not open may be one of Java's own files, open for reading. */
    boolean isOpenForWriting() throws IOException {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                && Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE);
    }

    /** Opened afresh, standard error would have two positions, and the summary would overwrite the result. */
    OutputStream open() throws IOException {
        return number == STANDARD_ERROR
                ? Output.keptOpen(new FileOutputStream(FileDescriptor.err))
                : Files.newOutputStream(path, StandardOpenOption.APPEND);
    }
}
