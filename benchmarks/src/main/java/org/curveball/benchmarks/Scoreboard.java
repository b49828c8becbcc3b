package org.curveball.benchmarks;

import static org.curveball.benchmarks.Input.POWER_LAW_100M;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Prints the tables of docs/performance.md. {@code benchmarks/run} builds and starts it. */
public final class Scoreboard {
    private static final int HEATS = 5;

    private Scoreboard() {}

    /** Takes the project's folder, the peers' environment, and a pattern that chooses rows by work, graph and peer. */
    public static void main(String[] arguments) throws Exception {
        Path project = Path.of(arguments[0]);
        Peers peers = new Peers(Path.of(arguments[1]), project.resolve("benchmarks"));
        Pattern chosen = Pattern.compile(arguments[2]);
        System.out.println(Race.PEERS_HEADER);
        BenchmarkServer server = new BenchmarkServer(project);
        List<String> ownRows = new ArrayList<>();
        for (Input input : Input.values()) {
            if (!input.isAvailable()) {
                System.err.println("Skipping " + input + ": set CURVEBALL_DATA to the folder that has it.");
                continue;
            }
            Path folder = project.resolve("benchmarks/target/graphs");
            List<Race> races = new ArrayList<>(new Races(project, folder, peers, input).all());
            races.addAll(new PatternRaces(server, input).all());
            races.addAll(new ReleaseRaces(project, folder, peers, server, input).all());
            for (Race race : races) {
                if (chosen.matcher(race.work() + " " + input + " " + race.peerName())
                        .find()) {
                    String row = race.run(input == POWER_LAW_100M ? 1 : HEATS);
                    if (race.ownName() == null) {
                        System.out.println(row);
                    } else {
                        ownRows.add(row);
                    }
                }
            }
        }
        System.out.println("\n" + Race.OWN_HEADER);
        ownRows.forEach(System.out::println);
        System.exit(0);
    }
}
