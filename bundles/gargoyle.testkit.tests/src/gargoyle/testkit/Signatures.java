package gargoyle.testkit;

import gargoyle.geometry.Internal;
import gargoyle.geometry.Provided;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a type offers to other bundles, as one line for itself and one for each member. */
final class Signatures {

  private Signatures() {}

  static List<String> of(Class<?> type) {
    if (!isOffered(type.getModifiers()) || type.isAnnotationPresent(Internal.class)) {
      return List.of();
    }
    boolean provided = type.isAnnotationPresent(Provided.class);
    String owner = type.getName() + ": ";
    SortedSet<String> members = new TreeSet<>();
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(
            parent ->
                !parent.getTypeName().startsWith("java.lang.")
                    || parent instanceof Class<?> plain
                        && plain != Object.class
                        && plain != Record.class)
        .forEach(parent -> members.add("is a " + name(parent)));
    for (Field field : type.getDeclaredFields()) {
      if (isOffered(field.getModifiers())) {
        members.add(
            field.getName()
                + " "
                + flags(field.getModifiers(), Modifier.STATIC | Modifier.PROTECTED)
                + name(field.getGenericType()));
      }
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (isOffered(constructor) && !provided) {
        members.add("new" + call(constructor));
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (isOffered(method) && !method.getName().matches("equals|hashCode|toString|valueOf")) {
        boolean owed =
            Modifier.isAbstract(method.getModifiers())
                && method.getDefaultValue() == null
                && !provided
                && !type.isSealed();
        members.add(
            method.getName()
                + call(method)
                + " "
                + (owed ? "abstract " : "")
                + flags(
                    method.getModifiers(), Modifier.STATIC | Modifier.PROTECTED | Modifier.FINAL)
                + variables(method.getTypeParameters())
                + name(method.getGenericReturnType()));
      }
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                (owner
                        + (provided ? "provided " : "")
                        + kind(type)
                        + " "
                        + variables(type.getTypeParameters()))
                    .strip()));
    members.forEach(member -> lines.add(owner + member));
    Stream.of(type.getDeclaredClasses())
        .sorted(Comparator.comparing(Class::getName))
        .forEach(inner -> lines.addAll(of(inner)));
    return lines;
  }

  /** The lines of a listing that are gone, and the new ones that would break an implementor. */
  static List<String> breaks(List<String> recorded, List<String> present) {
    Set<String> kept = Set.copyOf(present);
    Set<String> known = Set.copyOf(recorded);
    Set<String> types = recorded.stream().map(Signatures::owner).collect(Collectors.toSet());
    return Stream.concat(
            recorded.stream().filter(line -> !kept.contains(line)),
            present.stream()
                .filter(
                    line ->
                        line.contains(" abstract ")
                            && line.contains("(")
                            && !known.contains(line)
                            && types.contains(owner(line))))
        .toList();
  }

  private static String owner(String line) {
    return line.split(":")[0];
  }

  private static boolean isOffered(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static boolean isOffered(Executable member) {
    return isOffered(member.getModifiers())
        && !member.isSynthetic()
        && !member.isAnnotationPresent(Internal.class);
  }

  private static String kind(Class<?> type) {
    if (type.isInterface()) {
      return type.isAnnotation()
          ? "annotation"
          : type.isSealed() ? "sealed interface" : "interface";
    }
    return type.isEnum()
        ? "enum"
        : type.isRecord()
            ? "record"
            : flags(type.getModifiers(), Modifier.ABSTRACT | Modifier.FINAL) + "class";
  }

  private static String flags(int modifiers, int wanted) {
    return (modifiers & wanted) == 0 ? "" : Modifier.toString(modifiers & wanted) + " ";
  }

  private static String call(Executable member) {
    String list = names(member.getGenericParameterTypes(), ", ");
    String thrown = names(member.getGenericExceptionTypes(), ", ");
    return "("
        + (member.isVarArgs() ? list.replaceFirst("\\[]$", "...") : list)
        + ")"
        + (thrown.isEmpty() ? "" : " throws " + thrown);
  }

  private static String variables(TypeVariable<?>[] all) {
    return all.length == 0
        ? ""
        : Stream.of(all)
            .map(each -> each.getName() + " extends " + names(each.getBounds(), " & "))
            .collect(Collectors.joining(", ", "<", "> "));
  }

  private static String names(Type[] types, String between) {
    return Stream.of(types).map(Signatures::name).collect(Collectors.joining(between));
  }

  /** A type that moves to another package shows in its own lines. */
  private static String name(Type type) {
    return type.getTypeName().replaceAll("\\b([a-z]+\\.)+", "");
  }
}
