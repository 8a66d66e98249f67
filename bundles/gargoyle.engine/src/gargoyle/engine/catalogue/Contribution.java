package gargoyle.engine.catalogue;

import gargoyle.api.InputException;
import gargoyle.engine.relief.DisplacementMaps;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One element of a {@code plugin.xml}. Its class is not loaded until it is needed. */
public final class Contribution {

  private final Kind kind;
  private final Markup element;
  private final Optional<Object> instance;
  private final int version;
  private final int order;
  private final List<Migration> migrations;

  /** Null until it is first asked for. Reflection is too slow to repeat after every edit. */
  private volatile Declaration declaration;

  /** An instance, if there is one, stands in for the class that the element names. */
  Contribution(Kind kind, Markup element, Optional<Object> instance) {
    this.instance = instance;
    this.kind = kind;
    this.element = element;
    if (!id().matches("[a-z][a-z0-9]*([.-][a-z0-9]+)*")) {
      throw new IllegalArgumentException(
          "the id \"" + id() + "\" is not lower-case words joined by dots or hyphens");
    }
    version = whole("version", 1);
    order = whole("order", 0);
    migrations = Migration.of(element, version);
  }

  public Kind kind() {
    return kind;
  }

  public String id() {
    return text("id");
  }

  public String name() {
    return text("name").isEmpty() ? id() : text("name");
  }

  public String description() {
    return text("description");
  }

  public String className() {
    return text("class");
  }

  /** The symbolic name of the bundle that contributes it. */
  public String bundle() {
    return element.bundle();
  }

  /** Rises when the meaning of its parameters changes. */
  public int version() {
    return version;
  }

  /** From the oldest. */
  public List<Migration> migrations() {
    return migrations;
  }

  /** Whether a default scene holds this solver, or a view without a renderer takes this one. */
  public boolean isDefault() {
    return Boolean.parseBoolean(text("default"));
  }

  /** Whether a property group applies only to the materials that have values for it. */
  public boolean isSelective() {
    return Boolean.parseBoolean(text("selective"));
  }

  /** Whether a material is one that a zone lays on another. */
  public boolean isCoating() {
    return Boolean.parseBoolean(text("coating"));
  }

  /** The ids of the materials that a coating is made for. */
  public List<String> suits() {
    return Arrays.stream(text("suits").split("\\s+")).filter(id -> !id.isEmpty()).toList();
  }

  /** The material whose physical values it has where it states none, or empty. */
  String like() {
    return text("like");
  }

  /** An appearance lies on top of those of lower order. */
  public int order() {
    return order;
  }

  /** Words that a model's own name for a material may contain. */
  public List<String> keywords() {
    return markedKeywords().map(word -> word.replaceFirst("^~", "")).toList();
  }

  /** Those of the keywords that are general, or for which the material only stands in. */
  public List<String> looseKeywords() {
    return markedKeywords().filter(word -> word.startsWith("~")).map(w -> w.substring(1)).toList();
  }

  private Stream<String> markedKeywords() {
    return Arrays.stream(text("keywords").split("\\s+")).filter(word -> !word.isEmpty());
  }

  /** The parameters that it takes. */
  public Declaration declaration() {
    if (declaration == null) {
      Declaration own = withDefaults(reflect());
      declaration = kind == Kind.MATERIAL ? own.followedBy(DisplacementMaps.class) : own;
    }
    return declaration;
  }

  /** Why it has no {@link #declaration}, if it has none. */
  public Optional<ContributionFailure> defect() {
    try {
      declaration();
      return Optional.empty();
    } catch (ContributionFailure broken) {
      return Optional.of(broken);
    }
  }

  /** Its {@code <default>} elements take the place of those that the record declares. */
  private Declaration withDefaults(Declaration declared) {
    Map<String, String> texts = new HashMap<>();
    for (Markup each : element.children("default")) {
      String name = each.text("name");
      if (declared.find(name).filter(parameter -> !parameter.isList()).isEmpty()) {
        throw failure("has a <default> for \"" + name + "\", which is none of its parameters");
      }
      if (texts.put(name, each.text("value")) != null) {
        throw failure("has two <default> elements for \"" + name + "\"");
      }
    }
    return new Declaration(
        declared.type(),
        declared.parameters().stream()
            .map(
                each ->
                    texts.containsKey(each.name())
                        ? each.withDefault(texts.get(each.name()))
                        : each)
            .toList());
  }

  private Declaration reflect() {
    return guard(
        () ->
            Declaration.of(
                kind == Kind.PROPERTIES
                    ? load()
                    : parameterType(load())
                        .orElseThrow(
                            () ->
                                failure(
                                    "does not name its parameter record as its type argument"))));
  }

  /**
   * A new instance.
   *
   * @param <T> the interface of its kind, over {@link Record}. It must be given only parameters of
   *     its own {@link #declaration}.
   */
  @SuppressWarnings("unchecked")
  public <T> T create() {
    if (instance.isPresent()) {
      return (T) instance.get();
    }
    try {
      Constructor<?> constructor = load().getDeclaredConstructor();
      constructor.setAccessible(true);
      return (T) constructor.newInstance();
    } catch (InvocationTargetException thrown) {
      throw failure(thrown.getCause());
    } catch (ReflectiveOperationException | LinkageError unusable) {
      throw failure(unusable);
    }
  }

  /** Runs its code, so that anything unforeseen that it throws is laid at its door. */
  public <T> T guard(Supplier<T> call) {
    try {
      return call.get();
    } catch (InputException | CancellationException | ContributionFailure foreseen) {
      throw foreseen;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
      throw failure(thrown);
    }
  }

  /** A fault of this contribution, given as the end of a sentence about it. */
  public ContributionFailure failure(String what) {
    return new ContributionFailure(this, what, null);
  }

  /** A fault that showed as an exception. */
  public ContributionFailure failure(Throwable thrown) {
    String where =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            // The line that misused the API says more than the line within it.
            .filter(frame -> !frame.getClassName().matches("gargoyle\\.(api|geometry)\\..*"))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
    return new ContributionFailure(this, "failed with " + thrown + where, thrown);
  }

  private Class<?> load() {
    if (instance.isPresent()) {
      return instance.get().getClass();
    }
    try {
      Class<?> type = Bundles.load(bundle(), text("class"));
      if (!kind.contract().isAssignableFrom(type)) {
        throw failure("names a class that is no " + kind.contract().getName());
      }
      return type;
    } catch (ClassNotFoundException missing) {
      throw failure("names the class \"" + text("class") + "\", which cannot be loaded");
    }
  }

  private Optional<Class<?>> parameterType(Type type) {
    if (type instanceof ParameterizedType generic) {
      if (kind.contract().isAssignableFrom((Class<?>) generic.getRawType())) {
        for (Type argument : generic.getActualTypeArguments()) {
          if (argument instanceof Class<?> candidate && candidate.isRecord()) {
            return Optional.of(candidate);
          }
        }
      }
      return parameterType(generic.getRawType());
    }
    if (type instanceof Class<?> plain) {
      return Stream.concat(
              Arrays.stream(plain.getGenericInterfaces()),
              Stream.ofNullable(plain.getGenericSuperclass()))
          .map(this::parameterType)
          .flatMap(Optional::stream)
          .findFirst();
    }
    return Optional.empty();
  }

  private String text(String attribute) {
    return element.text(attribute);
  }

  private int whole(String attribute, int byDefault) {
    String text = text(attribute);
    if (!text.matches("(-?\\d{1,6})?")) {
      throw new IllegalArgumentException("the " + attribute + " of \"" + id() + "\" is no integer");
    }
    return text.isEmpty() ? byDefault : Integer.parseInt(text);
  }
}
