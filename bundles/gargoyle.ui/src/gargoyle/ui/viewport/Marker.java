package gargoyle.ui.viewport;

import gargoyle.geometry.Vec3;

/** A labelled pin at a position, such as a probe's. */
public record Marker(String label, Vec3 position, boolean selected) {}
