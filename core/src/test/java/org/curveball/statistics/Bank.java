package org.curveball.statistics;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;

/** A made-up bank of 1,500 accounts and 11,000 payments in 90 days. Many pairs pay each other again and again. */
public final class Bank {
    public static final int ACCOUNTS = 1_500;
    public static final String PATH = "(a)-[:SENT]->(t)-[:TO]->(b)";
    private static final int PAYMENTS = 11_000;
    private static final int MINUTES = 90 * 24 * 60;

    public record Payment(int from, int to, LocalDateTime time, double amount) {}

    public final List<Payment> payments = new ArrayList<>();
    public final Set<Integer> ringAccounts = new TreeSet<>();

    /** Each ring has its sum go round three times, losing under 10% at each step and taking under a day. */
    public Bank(long seed, int... ringLengths) {
        Random random = new Random(seed);
        LocalDateTime start = LocalDateTime.of(2026, 1, 1, 0, 0);
        for (int length : ringLengths) {
            int[] ring = random.ints(0, ACCOUNTS)
                    .filter(ringAccounts::add)
                    .limit(length)
                    .toArray();
            for (int run = 0; run < 3; run++) {
                LocalDateTime time = start.plusMinutes(random.nextInt(MINUTES));
                double amount = 2000 + random.nextInt(7000);
                for (int step = 0; step < length; step++) {
                    time = time.plusMinutes(10 + random.nextInt(240));
                    amount = Math.rint(amount * (0.95 + 0.04 * random.nextDouble()));
                    payments.add(new Payment(ring[step], ring[(step + 1) % length], time, amount));
                }
            }
        }
        while (payments.size() < PAYMENTS) {
            int from = (int) (ACCOUNTS * Math.pow(random.nextDouble(), 2));
            int to = (int) (ACCOUNTS * Math.pow(random.nextDouble(), 2.5));
            for (int repeats = random.nextInt(4) == 0 ? 2 + random.nextInt(7) : 1;
                    repeats > 0 && from != to;
                    repeats--) {
                payments.add(new Payment(
                        from,
                        to,
                        start.plusMinutes(random.nextInt(MINUTES)),
                        Math.rint(100 * Math.exp(5 + 1.5 * random.nextGaussian())) / 100));
            }
        }
        Collections.shuffle(payments, random);
    }

    /** Returns the pattern of a ring in which over 90% of a sum is passed on at each step, all within a day. */
    public static String ring(int length) {
        StringBuilder text = new StringBuilder("(n0)");
        List<String> conditions = new ArrayList<>(List.of("p" + (length - 1) + ".time < p0.time + duration('P1D')"));
        for (int step = 0; step < length; step++) {
            text.append("-[p%d]->(n%d)".formatted(step, (step + 1) % length));
            if (step > 0) {
                conditions.add("p%d.time < p%d.time AND 0.9 * p%1$d.amount < p%2$d.amount <= p%1$d.amount"
                        .formatted(step - 1, step));
            }
        }
        return text + " WHERE " + String.join(" AND ", conditions);
    }

    /** Returns the graph in which each payment is a node, after the accounts. */
    public IntGraph withPaymentNodes() {
        int count = payments.size();
        IntFunction<Payment> ofNode = node -> node < ACCOUNTS ? null : payments.get(node - ACCOUNTS);
        List<Payment> byNode =
                IntStream.range(0, ACCOUNTS + count).mapToObj(ofNode).toList();
        return IntGraph.of(
                        ACCOUNTS + count,
                        IntStream.range(0, 2 * count)
                                .map(edge -> edge % 2 == 0 ? payments.get(edge / 2).from : ACCOUNTS + edge / 2)
                                .toArray(),
                        IntStream.range(0, 2 * count)
                                .map(edge -> edge % 2 == 0 ? ACCOUNTS + edge / 2 : payments.get(edge / 2).to)
                                .toArray())
                .withTypes(IntStream.range(0, 2 * count).map(edge -> edge % 2).toArray(), List.of("SENT", "TO"))
                .withNodeAttribute(
                        "time",
                        byNode.stream()
                                .map(payment -> payment == null ? null : payment.time)
                                .toList())
                .withNodeAttribute(
                        "amount",
                        byNode.stream()
                                .map(payment -> payment == null ? null : payment.amount)
                                .toList());
    }
}
