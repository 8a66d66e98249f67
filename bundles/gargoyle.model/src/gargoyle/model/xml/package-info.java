/** The XML form of a scene. It follows from the Ecore model, by reflection. */
package gargoyle.model.xml;
