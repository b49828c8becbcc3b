package org.curveball.spark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real master and its workers of one core, each in a process of its own and bound to 127.0.0.1. */
final class Standalone implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final Path HOME = Path.of("target/home").toAbsolutePath();

    final String address;
    private final Path folder;
    private final List<Process> processes = new ArrayList<>();

    Standalone(Path folder, int workers) throws IOException, InterruptedException {
        this.folder = folder;
        Files.writeString(HOME.resolve("RELEASE"), "");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        address = "spark://" + HOST + ":" + port;
        start("master.Master", "--port", Integer.toString(port));
        while (!isListening(port)) {
            if (!processes.get(0).isAlive()) {
                throw new IOException(Files.readString(folder.resolve("0.log")));
            }
            Thread.sleep(100);
        }
        for (int worker = 0; worker < workers; worker++) {
            start(
                    "worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "2g",
                    "--work-dir",
                    folder.resolve("work" + worker).toString(),
                    address);
        }
    }

    private static boolean isListening(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    /** These two cannot do without their status pages, which get a free port on the same address. */
    private void start(String role, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@java.options",
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                HOME + "/jars/*",
                "org.apache.spark.deploy." + role,
                "--host",
                HOST,
                "--webui-port",
                "0"));
        command.addAll(List.of(options));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(processes.size() + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        HOST,
                        "SPARK_LOCAL_HOSTNAME",
                        HOST));
        processes.add(builder.start());
    }

    /** Returns the processes that the workers have started. */
    List<ProcessHandle> executors() {
        return processes.stream().flatMap(Process::children).toList();
    }

    @Override
    public void close() {
        List<ProcessHandle> executors = executors();
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        executors.forEach(ProcessHandle::destroyForcibly);
    }
}
