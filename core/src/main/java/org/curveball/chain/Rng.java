package org.curveball.chain;

/**
 * SplitMix64 (Steele, Lea and Flood 2014) with unbiased bounded draws (Lemire 2019). It is written out here so that no
 * JDK can change what a seed produces. Not for cryptography, and not thread-safe.
 */
public final class Rng {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private long state;

    public Rng(long key) {
        state = key;
    }

    /** Returns the key of an independent stream for one part of the work that {@code key} stands for. */
    public static long key(long key, long part) {
        return mix(mix(key) + GAMMA * (part + 1));
    }

    private static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    /** Returns a uniform number that is at least 0 and below 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** Returns a uniform number from 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        long product = (nextLong() >>> 32) * bound;
        if ((product & LOW_HALF) < bound) {
            product = redrawIfBiased(product, bound);
        }
        return (int) (product >>> 32);
    }

    private long redrawIfBiased(long product, int bound) {
        long surplus = (1L << 32) % bound;
        while ((product & LOW_HALF) < surplus) {
            product = (nextLong() >>> 32) * bound;
        }
        return product;
    }

    /** Shuffles the items from {@code from} to just before {@code to}. */
    public void shuffle(int[] items, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            int j = from + nextInt(i - from + 1);
            int item = items[i];
            items[i] = items[j];
            items[j] = item;
        }
    }

    /** Fills the range with a random order of its own indices. */
    public void permutation(int[] items, int from, int to) {
        for (int i = from; i < to; i++) {
            int j = from + nextInt(i - from + 1);
            items[i] = items[j];
            items[j] = i;
        }
    }
}
