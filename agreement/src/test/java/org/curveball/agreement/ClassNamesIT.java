package org.curveball.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassNamesIT {
    /** A stack trace, and a search by name, should lead to one place. */
    @Test
    void noNameOccursTwiceInTheSourceOfAllModules() throws IOException {
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            List<String> names = new ArrayList<>();
            for (Path source : modules.map(module -> module.resolve("src/main/java"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(source)) {
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.matches("[A-Z].*\\.java"))
                            .forEach(names::add);
                }
            }
            assertThat(names).hasSizeGreaterThan(100).doesNotHaveDuplicates();
        }
    }
}
