package gargoyle.engine.plan;

import gargoyle.geometry.Vec3;

/** A place whose layers are followed over the years. No two in a plan have the same name. */
public record Probe(String name, Vec3 position, Origin origin) {}
