package org.curveball.cli.format.matrix;

import java.io.IOException;
import org.curveball.cli.format.base.GraphFormat;
import org.curveball.cli.format.base.OpenedFile;
import org.curveball.cli.source.GraphInput;
import org.curveball.option.InputException;

/** Matrices, which only their shape gives away. */
public final class MatrixFormat implements GraphFormat {
    @Override
    public String name() {
        return "matrix";
    }

    @Override
    public boolean knowsNames(OpenedFile file) {
        return file.options.binarize();
    }

    @Override
    public boolean knowsShape(OpenedFile file) throws IOException {
        MatrixRules shape = new MatrixRules(file.head(), file.options);
        shape.requireOneReading();
        return shape.isMatrix();
    }

    @Override
    public GraphInput read(OpenedFile file) throws IOException {
        file.requireNoColumns();
        if (file.head().rows().isEmpty()) {
            throw new InputException("%s has no rows, so it holds no matrix. Save it again.", file.text.name());
        }
        return new MatrixFile(new MatrixRules(file.head(), file.options).layout(file.options.kind()));
    }
}
