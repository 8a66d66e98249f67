/** How the workbench looks: its icons, its themes and its About dialog. */
package gargoyle.ui.look;
