package org.curveball.cli.format.table;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What the user has said on how a text is cut into rows and cells. Null leaves a point to the file. */
public record TableSyntax(
        Charset charset,
        @Nullable Character delimiter,
        @Nullable Boolean header,
        @Nullable Boolean comments) {}
