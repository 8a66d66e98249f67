/** The cases of a study: which there are, which are done, and how one is run. */
package gargoyle.study.cases;
