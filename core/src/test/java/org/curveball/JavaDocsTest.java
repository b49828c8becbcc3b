package org.curveball;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaDocsTest {
    @Test
    void theExamplesCompileAndRunAsOneProgram(@TempDir Path folder) throws Exception {
        var lines = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/java.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
        Path source =
                Files.writeString(folder.resolve("Examples.java"), """
                %s
                public class Examples {
                    public static int run() {
                        %s
                        return target.edgeSet().size();
                    }
                }""".formatted(lines.get(true), lines.get(false)));

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(loader.loadClass("Examples").getMethod("run").invoke(null))
                    .isEqualTo(10);
        }
    }

    @Test
    void aModuleCompilesWithoutJGraphT(@TempDir Path folder) throws Exception {
        Path module = Files.writeString(folder.resolve("module-info.java"), "module app { requires org.curveball; }");
        String path = location(Curveball.class) + File.pathSeparator + location(Nullable.class);

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-p", path, module.toString()))
                .isZero();
    }

    private static Path location(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
