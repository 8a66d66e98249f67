/** Runs cases as the tasks of Slurm job arrays. */
package gargoyle.study.slurm;
