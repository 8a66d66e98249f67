/** Sets the results of a study's designs against those of its base. */
package gargoyle.study.compare;
