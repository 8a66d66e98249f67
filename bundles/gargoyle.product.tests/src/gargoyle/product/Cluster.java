package gargoyle.product;

import gargoyle.fixtures.Prerequisite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A Slurm of one node on the loopback address, with its own ports, key and folder. */
final class Cluster implements AutoCloseable {

  private static final String DAEMONS = "/usr/sbin/";
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  /** The least that lets three cases need a second array. */
  private static final int LARGEST_ARRAY = 2;

  private static final String SETTINGS =
      """
      ClusterName=test
      SlurmctldHost={host}(127.0.0.1)
      CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
      SlurmctldPort={controller}
      SlurmdPort={node}
      SlurmUser={user}
      SlurmdUser={user}
      AuthInfo=socket={folder}/munge.socket
      StateSaveLocation={folder}/state
      SlurmdSpoolDir={folder}/spool
      SlurmctldPidFile={folder}/slurmctld.pid
      SlurmdPidFile={folder}/slurmd.pid
      MailProg=/bin/true
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/none
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=batch_sched_delay=0,sched_interval=1
      SlurmdParameters=config_overrides
      MaxArraySize={array}
      NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
      PartitionName=main Nodes=ALL Default=YES State=UP
      PartitionName=weathering Nodes=ALL State=UP
      """;

  private final Path folder;
  private final Deque<Process> daemons = new ArrayDeque<>();

  private Cluster(Path folder) {
    this.folder = folder;
  }

  /** Starts one in an empty folder, and waits until it takes jobs. */
  static Cluster start(Path folder) throws IOException, InterruptedException {
    Prerequisite.require(
        Stream.of("munged", "slurmctld", "slurmd")
            .allMatch(name -> Files.exists(Path.of(DAEMONS + name))),
        "Slurm is missing. Install the packages slurmctld, slurmd, slurm-client and munge.");
    Cluster cluster = new Cluster(folder);
    boolean started = false;
    try {
      cluster.boot();
      started = true;
      return cluster;
    } finally {
      if (!started) {
        cluster.close();
      }
    }
  }

  private void boot() throws IOException, InterruptedException {
    byte[] key = new byte[64];
    new SecureRandom().nextBytes(key);
    Files.setPosixFilePermissions(
        Files.write(folder.resolve("munge.key"), key),
        PosixFilePermissions.fromString("rw-------"));
    Files.createDirectories(folder.resolve("state"));
    Files.createDirectories(folder.resolve("spool"));
    String host = call("uname", "-n").strip().replaceFirst("\\..*", "");
    try (ServerSocket controller = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        ServerSocket node = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Files.writeString(
          folder.resolve("slurm.conf"),
          SETTINGS
              .replace("{host}", host)
              .replace("{controller}", Integer.toString(controller.getLocalPort()))
              .replace("{node}", Integer.toString(node.getLocalPort()))
              .replace("{user}", System.getProperty("user.name"))
              .replace("{array}", Integer.toString(LARGEST_ARRAY))
              .replace("{folder}", folder.toString()));
    }
    // It would otherwise insist that all users can reach its socket.
    daemon(
        "munged",
        "--foreground",
        "--force",
        "--socket=" + folder.resolve("munge.socket"),
        "--key-file=" + folder.resolve("munge.key"),
        "--pid-file=" + folder.resolve("munged.pid"),
        "--seed-file=" + folder.resolve("munged.seed"));
    await("munge's socket", () -> Files.exists(folder.resolve("munge.socket")));
    daemon("slurmctld", "-D");
    daemon("slurmd", "-D", "-N", host);
    await("an idle node", () -> call("sinfo", "--noheader", "--format=%T").strip().equals("idle"));
  }

  private void daemon(String name, String... arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of(DAEMONS + name));
    words.addAll(List.of(arguments));
    daemons.push(
        on(new ProcessBuilder(words))
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".log").toFile())
            .start());
  }

  /** Points a command at this cluster. */
  ProcessBuilder on(ProcessBuilder command) {
    command.environment().put("SLURM_CONF", folder.resolve("slurm.conf").toString());
    return command;
  }

  /** What one of Slurm's commands prints. */
  String call(String... words) throws IOException, InterruptedException {
    Process process = on(new ProcessBuilder(words)).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return printed;
  }

  /** A line for each task in the queue, in one of squeue's formats. */
  List<String> queue(String format) throws IOException, InterruptedException {
    return call("squeue", "--noheader", "--array", "--format=" + format).lines().toList();
  }

  interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  void await(String what, Condition condition) throws IOException, InterruptedException {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.holds()) {
      if (System.nanoTime() > end || daemons.stream().anyMatch(daemon -> !daemon.isAlive())) {
        StringBuilder logs = new StringBuilder();
        for (String name : List.of("munged.log", "slurmctld.log", "slurmd.log")) {
          logs.append(
              Files.exists(folder.resolve(name)) ? Files.readString(folder.resolve(name)) : "");
        }
        throw new AssertionError("Waited in vain for " + what + ".\n" + logs);
      }
      Thread.sleep(50);
    }
  }

  @Override
  public void close() {
    for (Process daemon : daemons) {
      daemon.descendants().forEach(ProcessHandle::destroyForcibly);
      daemon.destroyForcibly().onExit().join();
    }
  }
}
