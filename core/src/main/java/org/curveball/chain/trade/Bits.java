package org.curveball.chain.trade;

/** Operations on the bits of 64-bit words. */
public final class Bits {
    private static final long BYTE_ONES = 0x0101010101010101L;
    private static final long BYTE_TOPS = 0x8080808080808080L;

    /** At {@code 8 * byte + rank}, the position of that set bit in that byte. */
    private static final byte[] POSITION_IN_BYTE = new byte[8 * 256];

    static {
        for (int bits = 0; bits < 256; bits++) {
            for (int rest = bits, rank = 0; rest != 0; rest &= rest - 1, rank++) {
                POSITION_IN_BYTE[8 * bits + rank] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private Bits() {}

    public static int wordsFor(int bits) {
        return (bits + 63) >> 6;
    }

    /** Returns a word with only the set bit of this rank, counted from 0 at the low end, without a branch. */
    static long select(long word, int rank) {
        long counts = word - ((word >>> 1) & 0x5555555555555555L);
        counts = (counts & 0x3333333333333333L) + ((counts >>> 2) & 0x3333333333333333L);
        long upToByte = ((counts + (counts >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * BYTE_ONES;
        int shift = 8 * Long.bitCount((((rank * BYTE_ONES) | BYTE_TOPS) - upToByte) & BYTE_TOPS);
        int before = (int) ((upToByte << 8) >>> shift) & 0xFF;
        return 1L << (shift + POSITION_IN_BYTE[8 * ((int) (word >>> shift) & 0xFF) + ((rank - before) & 7)]);
    }

    /** Transposes a 64 x 64 tile in place, by exchanging ever smaller off-diagonal squares. */
    public static void transpose(long[] tile) {
        long mask = 0xFFFFFFFFL;
        for (int size = 32; size > 0; size >>= 1, mask ^= mask << size) {
            for (int row = 0; row < 64; row = (row + size + 1) & ~size) {
                long differing = ((tile[row] >>> size) ^ tile[row + size]) & mask;
                tile[row] ^= differing << size;
                tile[row + size] ^= differing;
            }
        }
    }
}
