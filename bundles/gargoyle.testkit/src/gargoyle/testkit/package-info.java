/**
 * Tests for a lab's bundle. A {@link gargoyle.testkit.Trial} runs solvers through the real engine
 * on a small surface, and {@link gargoyle.testkit.Conformance} checks the rules that every
 * contribution must keep. They need no test framework, and run inside Equinox or on a plain class
 * path.
 */
package gargoyle.testkit;
