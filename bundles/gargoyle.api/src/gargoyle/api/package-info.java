/** What every kind of contribution shares: declared parameters, colours and input errors. */
package gargoyle.api;
