/** Tests that start the packaged product as a process. */
package gargoyle.product;
