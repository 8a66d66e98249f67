package gargoyle.ui.importing;

import gargoyle.api.InputException;
import gargoyle.climate.Climates;
import gargoyle.engine.assembly.District;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Bank;
import gargoyle.engine.plan.DefaultScene;
import gargoyle.engine.plan.DefaultSolvers;
import gargoyle.engine.plan.IfcScenes;
import gargoyle.engine.suggest.Mapping;
import gargoyle.engine.suggest.Vocabulary;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.importing.Treatment.Role;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's answers about a model, and the scene that follows from them. Numbers are kept as they
 * were typed, so whatever needs one throws an {@link InputException} while it is wrong.
 */
final class Choices {
  private static final String USUAL_MATERIAL = "limestone";

  private final Survey survey;
  private final Catalogue catalogue;
  private final Map<Source, Treatment> treatments = new LinkedHashMap<>();
  private final Set<Source> confirmed = new HashSet<>();
  private Axis up;
  private LengthUnit unit;
  private Optional<String> height = Optional.empty();
  private String north;
  private String climate = Climates.DEFAULT_ID;

  Choices(Survey survey, Catalogue catalogue) {
    this.survey = survey;
    this.catalogue = catalogue;
    up = survey.likelyUp();
    unit = survey.imported().unit().or(survey::likelyUnit).orElse(LengthUnit.METRE);
    north = Literals.format(survey.north().orElse(0.0));
    Vocabulary vocabulary = Vocabulary.of(catalogue);
    for (Source source : survey.sources()) {
      String usual = source.textured() ? Vocabulary.SOURCE : USUAL_MATERIAL;
      treatments.put(
          source,
          source.row().isPresent()
              ? suggestion(source)
              : Treatment.of(
                  vocabulary.material(String.join(" ", source.names())).orElse(usual), catalogue));
    }
  }

  private Treatment suggestion(Source source) {
    Mapping.Row row = source.row().orElseThrow();
    return row.context() ? Treatment.CONTEXT : Treatment.of(row.material(), catalogue);
  }

  Survey survey() {
    return survey;
  }

  Axis up() {
    return up;
  }

  void setUp(Axis next) {
    up = next;
  }

  LengthUnit unit() {
    return unit;
  }

  /** Sizes the model by a unit, and no longer by its height. */
  void setUnit(LengthUnit next) {
    unit = next;
    height = Optional.empty();
  }

  /** Sizes the model by its real height in metres. */
  void setHeight(String typed) {
    height = Optional.of(typed);
  }

  void setNorth(String typed) {
    north = typed;
  }

  void setClimate(String id) {
    climate = id;
  }

  Treatment treatment(Source source) {
    return treatments.get(source);
  }

  void treat(List<Source> sources, Treatment treatment) {
    sources.forEach(source -> treatments.put(source, treatment));
    confirmed.addAll(sources);
  }

  /** Whether the user has chosen or accepted what becomes of a group of IFC elements. */
  boolean isConfirmed(Source source) {
    return confirmed.contains(source) || treatment(source).role() != Role.WEATHERED;
  }

  /** Taking a confirmation back takes back the choice too. */
  void confirm(Source source, boolean yes) {
    if (yes) {
      confirmed.add(source);
    } else {
      confirmed.remove(source);
      treatments.put(source, suggestion(source));
    }
  }

  /** Why a group of IFC elements becomes what it does. */
  String evidence(Source source) {
    return treatment(source).equals(suggestion(source))
        ? source.row().orElseThrow().evidence()
        : "your choice";
  }

  List<Treatment> offered(List<Source> sources) {
    return Treatment.offered(catalogue, sources.stream().anyMatch(Source::hasOwnLook));
  }

  /** The whole model's width, depth and height in metres. */
  Vec3 size() {
    return ownSize().times(scale());
  }

  /** What is odd about the size, and the unit that would mend it. */
  Optional<String> doubt() {
    String remedy =
        survey
            .likelyUnit()
            .map(
                likely ->
                    "If it was drawn in %s, it is %s."
                        .formatted(name(likely), inWords(ownSize().times(likely.metres()))))
            .orElse("Give its real height.");
    return Models.doubt(ownSize(), scale())
        .filter(doubt -> !District.is(survey.imported().mesh(), up, scale()))
        .map(doubt -> "That size is unlikely for a building or a statue. " + remedy);
  }

  /** The scene, with paths that lead from the given file. */
  Scene scene(Path file) {
    Treatment base =
        treatments.values().stream()
            .filter(treatment -> treatment.role() == Role.WEATHERED)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "Nothing is left to weather.", "Give at least one row a material."));
    double scale = scale();
    Bounds shown =
        survey.box(
            survey.sources().stream()
                .filter(each -> treatment(each).role() != Role.HIDDEN)
                .toList(),
            up);
    Map<String, String> options = new LinkedHashMap<>();
    if (!survey.isIfc()) {
      options.put("material", base.material());
    }
    options.put("up", up.id());
    if (height.isPresent()) {
      options.put("height", Literals.format(realHeight()));
    } else {
      options.put("unit", unit.id());
    }
    Bounds whole = new Bounds(shown.min().times(scale), shown.max().times(scale));
    Bounds standing = up == Axis.Z ? IfcScenes.aboveGround(whole, survey.imported(), scale) : whole;
    Scene scene = DefaultScene.scene(survey.file(), file, options, catalogue, model -> standing);
    if (!survey.isIfc()
        && treatments.values().stream().noneMatch(each -> each.role() == Role.HIDDEN)) {
      Transform stand = up.toZUp().then(Transform.scaling(new Vec3(scale, scale, scale)));
      Bank.addTo(scene, survey.imported().mesh().transformed(stand));
    }
    SiteNode site = SceneFactory.eINSTANCE.createSiteNode();
    site.setClimate(climate);
    site.setNorth(north());
    scene.setSite(site);
    survey.sources().stream()
        .filter(source -> source.row().isPresent())
        .forEach(source -> scene.getZones().add(ifcZone(scene, source)));
    survey.sources().stream()
        .filter(source -> source.row().isEmpty() && !treatment(source).equals(base))
        .collect(Collectors.groupingBy(this::treatment, LinkedHashMap::new, Collectors.toList()))
        .forEach((treatment, sources) -> addZone(scene, treatment, sources));
    if (!standing.equals(whole)) {
      IfcScenes.bury(scene, survey.imported());
    }
    List<String> ownLooks =
        survey.sources().stream()
            .filter(source -> treatment(source).equals(Treatment.OWN_LOOK))
            .flatMap(source -> source.names().stream())
            .toList();
    DefaultSolvers.choose(scene, ownLooks, catalogue);
    return scene;
  }

  private static void addZone(Scene scene, Treatment treatment, List<Source> sources) {
    ZoneNode zone = SceneFactory.eINSTANCE.createZoneNode();
    zone.setName(treatment.zone());
    // The ground has the nameless source material too.
    zone.setParts(Nodes.name(scene.getObjects().get(0)));
    zone.setSourceMaterial(Source.pattern(sources));
    apply(treatment, zone, scene);
    scene.getZones().add(zone);
  }

  /** A group of IFC elements has a zone of its own, which remembers whether it is a guess. */
  private ZoneNode ifcZone(Scene scene, Source source) {
    Mapping.Row row = source.row().orElseThrow();
    String model = Nodes.name(scene.getObjects().get(0));
    if (!treatment(source).equals(suggestion(source))) {
      ZoneNode zone = row.selection(scene, model);
      apply(treatment(source), zone, scene);
      return zone;
    }
    ZoneNode zone = row.zoneFor(scene, model);
    if (isConfirmed(source)) {
      zone.setGuess(null);
    }
    return zone;
  }

  private static void apply(Treatment treatment, ZoneNode zone, Scene scene) {
    zone.setHidden(treatment.role() == Role.HIDDEN);
    if (treatment.role() != Role.HIDDEN) {
      zone.setMaterial(Nodes.material(scene, treatment.material(), ""));
    }
    if (treatment.role() == Role.CONTEXT) {
      zone.setContext(true);
    }
  }

  /** From 0 up to 360. */
  double north() {
    double degrees =
        number(north.replace("°", ""))
            .orElseThrow(
                () ->
                    new InputException(
                        "North is not a number.", "Give it in degrees, such as 22.5."));
    double turned = degrees % 360;
    return turned < 0 ? turned + 360 : Math.abs(turned);
  }

  private double realHeight() {
    return height
        .flatMap(Choices::number)
        .filter(metres -> metres >= 1e-3 && metres <= 1e4)
        .orElseThrow(
            () ->
                new InputException(
                    "The height is not a number from 0.001 to 10000.",
                    "Give it in metres, such as 1.8."));
  }

  private double scale() {
    if (height.isEmpty()) {
      return unit.metres();
    }
    Vec3 size = ownSize();
    if (size.z() <= 1e-9 * size.length()) {
      throw new InputException(
          "The model is flat, so it has no height to scale.",
          "Change its up axis, or give a unit.");
    }
    return realHeight() / size.z();
  }

  private Vec3 ownSize() {
    return survey.box(survey.sources(), up).size();
  }

  private static Optional<Double> number(String typed) {
    return Optional.of(typed.strip().replace(',', '.'))
        .filter(text -> text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)"))
        .map(Double::valueOf)
        .filter(Double::isFinite);
  }

  static String inWords(Vec3 size) {
    // Turning a flat model leaves it a thickness of rounding error.
    return Stream.of(size.x(), size.y(), size.z())
        .map(side -> Literals.rounded(side < 1e-9 * size.length() ? 0 : side, 3))
        .collect(Collectors.joining(" × ", "", " m"));
  }

  static String name(LengthUnit unit) {
    return switch (unit) {
      case METRE -> "metres";
      case CENTIMETRE -> "centimetres";
      case MILLIMETRE -> "millimetres";
      case INCH -> "inches";
      case FOOT -> "feet";
    };
  }
}
