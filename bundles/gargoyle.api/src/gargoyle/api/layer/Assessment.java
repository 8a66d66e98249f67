package gargoyle.api.layer;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a layer means for durability. A {@link LayerKey} that has one gets a verdict for each zone
 * and orientation, and a section of the report. Higher values must be worse. Start from {@link
 * #of}; each method returns an extended copy.
 */
public final class Assessment {

  /** What is at stake. Verdicts of different concerns are never weighed against each other. */
  public enum Concern {
    /** The material is weakened or lost. */
    INTEGRITY,
    /** Only its look changes. */
    APPEARANCE
  }

  /**
   * What a reader needs to judge the model, in a sentence or two each.
   *
   * @param source its equations' authors or standard
   * @param range the conditions that it was made for
   * @param evidence how far it has been checked, and which way it is known to err
   */
  public record Basis(String source, String range, String evidence) {}

  /**
   * The value at which a place has failed. Only a layer with one is given years.
   *
   * @param meaning such as "visible mould"
   * @param source who sets it. Leave the limit out if nobody does.
   * @param uncertainty the factor, of at least 1, by which years to it may be too many or too few
   */
  public record Limit(double value, String meaning, String source, double uncertainty) {

    /** Refuses a limit with no source. */
    public Limit {
      if (source.isBlank() || !(value > 0) || !(uncertainty >= 1)) {
        throw new IllegalArgumentException(
            "A limit needs a value above 0, a source and an uncertainty of at least 1");
      }
    }
  }

  /** A named class of values, from this one up to the next band's. */
  public record Band(double from, String name) {}

  /** The materials that a model can speak for, by their values of one group of properties. */
  public record Scope<G extends Record>(Class<G> group, Predicate<G> covers) {

    /** For a material's record of that group. */
    public boolean test(Record values) {
      return covers.test(group.cast(values));
    }
  }

  private final String name;
  private final Concern concern;
  private final Basis basis;
  private Optional<Limit> limit = Optional.empty();
  private List<Band> bands = List.of();
  private Optional<LayerKey> bandedBy = Optional.empty();
  private Optional<Scope<?>> scope = Optional.empty();
  private String cause = "";
  private String remedy = "";
  private List<Driver> drivers = List.of();
  private boolean qualitative;

  private Assessment(String name, Concern concern, Basis basis) {
    this.name = Objects.requireNonNull(name);
    this.concern = Objects.requireNonNull(concern);
    this.basis = Objects.requireNonNull(basis);
  }

  /** With no limit, so that places are only ranked. The name is for clients, such as "Mould". */
  public static Assessment of(String name, Concern concern, Basis basis) {
    return new Assessment(name, concern, basis);
  }

  private Assessment copy(Consumer<Assessment> change) {
    Assessment copy = new Assessment(name, concern, basis);
    copy.limit = limit;
    copy.bands = bands;
    copy.bandedBy = bandedBy;
    copy.scope = scope;
    copy.cause = cause;
    copy.remedy = remedy;
    copy.drivers = drivers;
    copy.qualitative = qualitative;
    change.accept(copy);
    return copy;
  }

  /** Where the limit differs between materials, write the layer as a share of it. */
  public Assessment withLimit(Limit next) {
    return copy(copy -> copy.limit = Optional.of(next));
  }

  /** Adds a band, in the layer's unit. */
  public Assessment withBand(double from, String bandName) {
    List<Band> more =
        Stream.concat(bands.stream(), Stream.of(new Band(from, bandName)))
            .sorted(Comparator.comparingDouble(Band::from))
            .toList();
    return copy(copy -> copy.bands = more);
  }

  /** Has the bands class another layer of the same solver, as a rate may class a loss. */
  public Assessment withBandsOf(LayerKey other) {
    return copy(copy -> copy.bandedBy = Optional.of(other));
  }

  /** Any other material is "not assessed", whatever the layer holds there. */
  public <G extends Record> Assessment forMaterials(Class<G> group, Predicate<G> covers) {
    return copy(copy -> copy.scope = Optional.of(new Scope<>(group, covers)));
  }

  /**
   * Says why it happens and what helps, anywhere, in a sentence each.
   *
   * @param likely what can make one place worse than others. A verdict names those that apply.
   */
  public Assessment withCause(String why, String help, Driver... likely) {
    return copy(
        copy -> {
          copy.cause = why;
          copy.remedy = help;
          copy.drivers = List.of(likely);
        });
  }

  /** For a model that says where but not how much. Verdicts then give ranks and no figures. */
  public Assessment asQualitative() {
    return copy(copy -> copy.qualitative = true);
  }

  public String name() {
    return name;
  }

  public Concern concern() {
    return concern;
  }

  public Basis basis() {
    return basis;
  }

  public Optional<Limit> limit() {
    return limit;
  }

  /** From the lowest up. */
  public List<Band> bands() {
    return bands;
  }

  /** Empty if the bands are of the assessed layer itself. */
  public Optional<LayerKey> bandedBy() {
    return bandedBy;
  }

  /** Empty if it covers every material. */
  public Optional<Scope<?>> scope() {
    return scope;
  }

  /** A sentence, or empty. */
  public String cause() {
    return cause;
  }

  /** A sentence, or empty. */
  public String remedy() {
    return remedy;
  }

  public List<Driver> drivers() {
    return drivers;
  }

  public boolean isQualitative() {
    return qualitative;
  }
}
