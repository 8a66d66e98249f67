package gargoyle.engine.plan;

/**
 * A value that a case of a study has in place of the scene's.
 *
 * @param address its {@code NAME.PARAMETER}
 * @param place where it was asked for, for messages
 */
public record Change(String address, String value, String place) {}
