package org.curveball.cli.text;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** A gzip stream that has to end with a whole member. The JDK's takes a cut in a later member's header for the end. */
final class WholeGzip extends GZIPInputStream {
    private final Compressed compressed;

    private WholeGzip(Compressed compressed) throws IOException {
        super(compressed, 1 << 16);
        this.compressed = compressed;
    }

    static InputStream of(InputStream bytes) throws IOException {
        return new WholeGzip(new Compressed(bytes));
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        // A member ends with the size of what it holds.
        if (count < 0 && (compressed.read() >= 0 || compressed.lastFour != (int) inf.getBytesWritten())) {
            throw new EOFException();
        }
        return count;
    }

    private static final class Compressed extends FilterInputStream {
        private int lastFour;

        Compressed(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            for (int i = Math.max(0, count - Integer.BYTES); i < count; i++) {
                lastFour = (lastFour >>> Byte.SIZE) | (bytes[offset + i] << 24);
            }
            return count;
        }

        /** The JDK asks this after each member, and would end early on a slow pipe. */
        @Override
        public int available() {
            return 1;
        }
    }
}
