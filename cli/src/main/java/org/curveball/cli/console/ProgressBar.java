package org.curveball.cli.console;

import java.io.PrintWriter;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;

/** One line on a terminal that shows how far a long piece of work is. Any thread may advance it. */
public final class ProgressBar {
    private static final int WIDTH = 30;
    private static final long SECOND = 1_000_000_000;

    private final PrintWriter err;
    private final boolean visible;
    private final DoubleAdder done = new DoubleAdder();
    private volatile long nextDraw = Long.MAX_VALUE;
    private volatile DoubleConsumer listener = amount -> {};
    private long started;
    private double total;
    private int drawnLength;

    public ProgressBar(Console console, boolean quiet) {
        err = console.err();
        visible = console.terminal() && !quiet;
    }

    /** Starts afresh towards a total. Work that ends within half a second shows nothing. */
    public void start(double newTotal) {
        start(newTotal, amount -> {});
    }

    /** Does the same, and passes the progress on. */
    public synchronized void start(double newTotal, DoubleConsumer newListener) {
        stop();
        listener = newListener;
        if (visible) {
            total = newTotal;
            done.reset();
            started = System.nanoTime();
            nextDraw = started + SECOND / 2;
        }
    }

    /** Records that so much more of the total is done. */
    public void advance(double amount) {
        listener.accept(amount);
        if (visible) {
            done.add(amount);
            if (System.nanoTime() >= nextDraw) {
                draw();
            }
        }
    }

    /** Erases the bar, so that something else can be printed. */
    public synchronized void stop() {
        nextDraw = Long.MAX_VALUE;
        if (drawnLength > 0) {
            show("");
        }
    }

    private synchronized void draw() {
        long now = System.nanoTime();
        double share = Math.min(1, done.sum() / total);
        if (now >= nextDraw && share > 0) {
            nextDraw = now + SECOND / 10;
            int filled = (int) (share * WIDTH);
            long left = (long) Math.ceil((now - started) * (1 - share) / share / SECOND);
            show("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + (int) (100 * share) + "%, "
                    + (left < 120 ? left + " s" : left / 60 + " min") + " left");
        }
    }

    private void show(String line) {
        err.print("\r" + line + " ".repeat(Math.max(0, drawnLength - line.length())) + "\r");
        err.flush();
        drawnLength = line.length();
    }
}
