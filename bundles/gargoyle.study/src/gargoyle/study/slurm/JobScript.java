package gargoyle.study.slurm;

import java.nio.file.Path;

/** The script that each task of an array runs. */
final class JobScript {

  private JobScript() {}

  /**
   * Its argument is the number of the array's first case.
   *
   * @param bounded whether the task was given a limit of memory, which Java may not be able to see
   */
  static String text(Path launcher, Path study, boolean bounded) {
    String heap =
        """
        if [ "${SLURM_MEM_PER_NODE:-0}" -gt 0 ]; then
          export GARGOYLE_JAVA_OPTIONS="-Xmx$((SLURM_MEM_PER_NODE * 3 / 4))m ${GARGOYLE_JAVA_OPTIONS:-}"
        fi
        """;
    return "#!/bin/sh\n"
        + (bounded ? heap : "")
        + "exec %s study %s --task \"$(($1 + SLURM_ARRAY_TASK_ID))\""
            .formatted(quoted(launcher.toString()), quoted(study.toString()))
        + " --threads \"${SLURM_CPUS_PER_TASK:-1}\"\n";
  }

  /** One word for the shell, whatever it holds. */
  static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
