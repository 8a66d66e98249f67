package gargoyle.engine.catalogue;

import gargoyle.api.Colour;
import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.geometry.Vec3;
import gargoyle.model.Interval;
import gargoyle.model.Literals;
import gargoyle.model.SceneFiles;
import gargoyle.model.Spelling;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One component of a parameter record.
 *
 * @param name as scenes write it
 * @param type of the value, or of what its {@code Optional} or {@code List} holds
 * @param defaultText the contribution's own, or else the annotation's
 */
public record DeclaredParameter(
    String name,
    Class<?> type,
    boolean isOptional,
    boolean isList,
    Parameter annotation,
    String defaultText) {

  /** A scene's element uses these for itself. */
  private static final Set<String> RESERVED =
      Set.of("name", "enabled", "type", "version", "bundle", "properties");

  private static final Map<Class<?>, String> FORMS =
      Map.of(
          double.class, "number",
          Double.class, "number",
          int.class, "whole number",
          Integer.class, "whole number",
          boolean.class, "true|false",
          Boolean.class, "true|false",
          String.class, "text",
          Vec3.class, "x y z",
          Colour.class, "#rrggbb",
          Path.class, "file");

  static DeclaredParameter of(RecordComponent component) {
    String name = Spelling.kebab(component.getName());
    String subject = component.getDeclaringRecord().getName() + "." + component.getName();
    Parameter annotation = component.getAnnotation(Parameter.class);
    if (annotation == null) {
      throw new IllegalArgumentException(subject + " has no @Parameter");
    }
    if (RESERVED.contains(name)) {
      throw new IllegalArgumentException(subject + " has a name that scenes reserve");
    }
    boolean optional = component.getType() == Optional.class;
    boolean list = component.getType() == List.class;
    Class<?> type = component.getType();
    if (component.getGenericType() instanceof ParameterizedType generic
        && (optional || list)
        && generic.getActualTypeArguments()[0] instanceof Class<?> held) {
      type = held;
    }
    if (list ? !type.isRecord() : !type.isEnum() && !FORMS.containsKey(type)) {
      throw new IllegalArgumentException(subject + " has a type that a parameter may not have");
    }
    return new DeclaredParameter(name, type, optional, list, annotation, annotation.byDefault());
  }

  DeclaredParameter withDefault(String text) {
    return new DeclaredParameter(name, type, isOptional, isList, annotation, text);
  }

  /** The default's text. Plain text always has one, if only the empty text. */
  public Optional<String> byDefault() {
    return defaultText.isEmpty() && (type != String.class || isOptional)
        ? Optional.empty()
        : Optional.of(defaultText);
  }

  public Interval interval() {
    return new Interval(annotation.min(), false, annotation.max(), annotation.unit());
  }

  /** What may be written, such as "number" or "flemish|stretcher". */
  public String form() {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(Literals::format)
          .collect(Collectors.joining("|"));
    }
    return isList ? "child elements" : FORMS.get(type);
  }

  /** What each element of a list takes. */
  public Declaration element() {
    return Declaration.of(type);
  }

  /**
   * Reads a value and checks its range.
   *
   * @param scene the file from whose folder a path leads
   * @throws InputException if it is of the wrong form or out of range
   */
  public Object read(String text, Path scene) {
    Object value = type == Path.class ? SceneFiles.resolve(scene, text) : Literals.read(type, text);
    if (value instanceof Number number) {
      interval().check(number.doubleValue());
    } else if (value instanceof Vec3 vector) {
      List.of(vector.x(), vector.y(), vector.z()).forEach(interval()::check);
    }
    return value;
  }
}
