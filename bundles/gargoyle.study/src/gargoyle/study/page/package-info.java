/** The comparison report. */
package gargoyle.study.page;
