/** The command line. {@link gargoyle.cli.Cli} holds all of it but the tie to the process. */
package gargoyle.cli;
