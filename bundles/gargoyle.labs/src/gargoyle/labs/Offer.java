package gargoyle.labs;

import java.util.Map;

/** A bundle's name, a package or a version of Java, as OSGi offers it to other bundles. */
record Offer(String namespace, Map<String, Object> attributes) {}
