package org.curveball.cli.format.matrix;

import java.io.IOException;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.cli.format.contract.GraphFormat;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.option.InputException;
import org.curveball.option.Option;

/** Matrices, which only their shape gives away. */
public final class MatrixFormat implements GraphFormat {
    @Override
    public String name() {
        return "matrix";
    }

    @Override
    public boolean knowsNames(OpenedFile file) {
        return file.options.has(Option.BINARIZE) || file.options.has(Option.MISSING);
    }

    @Override
    public boolean knowsShape(OpenedFile file) throws IOException {
        return shape(file).isMatrix();
    }

    @Override
    public GraphFile read(OpenedFile file) throws IOException {
        file.refuseColumnsAnd("a matrix", Option.TYPE, Option.ZEROS, Option.WEIGHT);
        if (file.head().rows().isEmpty()) {
            throw new InputException("%s has no rows, so it holds no matrix. Save it again.", file.text.name());
        }
        MatrixShape shape = shape(file);
        if (!file.options.has(Option.FORMAT) && !file.options.has(Option.BINARIZE)) {
            shape.confirm(file.options.has(Option.COUNTS) || file.options.readsWeights());
        }
        return new MatrixFile(file, shape);
    }

    private static MatrixShape shape(OpenedFile file) throws IOException {
        return new MatrixShape(file.head(), file.options.choice(Option.HEADER));
    }
}
