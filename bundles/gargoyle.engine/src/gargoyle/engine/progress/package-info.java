/** What a run says while it works: progress, warnings, assumptions and times. */
package gargoyle.engine.progress;
