package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.reuse.Fingerprint;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.AppearanceNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.SolverNode;
import gargoyle.model.scene.ZoneNode;
import gargoyle.report.Cover;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** A private copy of a scene on its way to a run. Its values can still be changed. */
public final class Draft {

  private static final double ROUGH_EFFORT = 0.1;
  private static final int ROUGH_TEXELS = 150_000;

  private final Scene scene;
  private final Map<Node, Node> originals = new IdentityHashMap<>();
  private final Map<Node, String> notices;
  private final Path file;
  private final Catalogue catalogue;
  private final Completion completion;
  private final int writtenAppearances;

  /**
   * Copies a scene.
   *
   * @param file names it in messages; its paths lead from that file's folder
   */
  public Draft(Scene original, Path file, Catalogue catalogue) {
    this(original, file, catalogue, original.getAppearances().size());
  }

  private Draft(Scene original, Path file, Catalogue catalogue, int writtenAppearances) {
    scene = Places.copy(original, originals::put);
    this.file = file;
    this.catalogue = catalogue;
    this.writtenAppearances = writtenAppearances;
    notices = Migrator.apply(scene, catalogue);
    completion = new Completion(scene, catalogue);
    completion.addElements();
  }

  /** Loads a scene file. */
  public static Draft load(Path file, Catalogue catalogue) {
    return new Draft(SceneFiles.load(file), file, catalogue);
  }

  /** Adds the notices of a {@link Migrator} that its original has been through. */
  public Draft noting(Map<Node, String> earlier) {
    for (Node node : earlier.isEmpty() ? List.<Node>of() : Nodes.within(scene)) {
      original(node).map(earlier::get).ifPresent(notice -> notices.put(node, notice));
    }
    return this;
  }

  public Path file() {
    return file;
  }

  public long seed() {
    return scene.getSeed();
  }

  /**
   * Applies {@code NAME.PARAMETER=VALUE}.
   *
   * @throws InputException if the scene has no such value
   */
  public Draft set(String assignment) {
    return Change.parse(assignment).applyTo(this);
  }

  /**
   * Changes the value at {@code NAME.PARAMETER}.
   *
   * @param place where the change came from, for messages
   */
  public Draft set(String address, String text, String place) {
    try {
      Addresses.Target target = addresses().find(address);
      if (target.node() instanceof ContributedNode node && target.attribute().equals("type")) {
        Values.retype(node, text.strip());
      }
      if (target.node() instanceof SiteNode site) {
        SiteChanges.before(site, target.attribute(), text, file);
      }
      if (target.node() instanceof ZoneNode zone && target.attribute().equals("material")) {
        IfcScenes.confirm(zone, text.strip());
      }
      Values.set(
          target.node(),
          target.attribute(),
          target.axis() < 0 ? text : target.merge(whole(target), text),
          place);
    } catch (InputException wrong) {
      throw wrong.at(file, place);
    }
    completion.addElements();
    return this;
  }

  Addresses addresses() {
    return new Addresses(scene, completion.declarations());
  }

  /** The text of a value as it stands, or empty. */
  String value(Addresses.Target target) {
    return target.part(whole(target));
  }

  private String whole(Addresses.Target target) {
    return Optional.ofNullable(Values.written(target.node()).get(target.attribute()))
        .orElseGet(() -> addresses().byDefault(target));
  }

  /** The {@code NAME.PARAMETER} of all that a study could vary. */
  public List<String> variables() {
    return addresses().all();
  }

  /** Its study, less whatever has a mistake. */
  public Designs designs(Problems problems) {
    return new DesignReader(this, scene, addresses(), problems).read();
  }

  /**
   * A copy with some changes, and with no study.
   *
   * @throws InputException if one names no value, or is of the wrong form
   */
  public Draft with(List<Change> changes) {
    Draft changed = new Draft(scene, file, catalogue, writtenAppearances);
    changed.scene.getStudy().clear();
    changes.forEach(change -> change.applyTo(changed));
    return changed;
  }

  /**
   * Gives each IFC model that has no material the zones that its file suggests.
   *
   * @param plan this draft's
   * @return whether any were added, so that it must be planned again
   */
  public boolean suggestZones(Plan plan, Function<Placement.Model, ImportedMesh> read) {
    return suggestZones(plan.placements(), plan.zones(), read.andThen(Optional::of));
  }

  /** The same for the placements and zones of an outline, whose models may be unreadable. */
  public boolean suggestZones(
      List<Placement> placements,
      List<Zone> zones,
      Function<Placement.Model, Optional<ImportedMesh>> read) {
    boolean added = IfcScenes.suggest(scene, placements, zones, read, catalogue);
    completion.addElements();
    return added;
  }

  /**
   * Copies in those of a library's materials that the scene names and does not define.
   *
   * @return their names
   */
  public List<String> borrow(Library library) {
    return library.lend(scene, file);
  }

  /** Adds the default solvers that apply to its materials and that it lacks. */
  public void addDefaultSolvers() {
    Scene chosen = EcoreUtil.copy(scene);
    DefaultSolvers.choose(chosen, List.of(), catalogue);
    List<String> present = scene.getSolvers().stream().map(SolverNode::getType).toList();
    scene
        .getSolvers()
        .addAll(
            chosen.getSolvers().stream()
                .filter(each -> !present.contains(each.getType()))
                .toList());
  }

  /** The same scene for a quick run, with less sampling and larger texels on the same mesh. */
  public Draft rough() {
    Draft rough = new Draft(scene, file, catalogue, writtenAppearances);
    rough.originals.replaceAll((twin, mine) -> originals.get(mine));
    int cap = Objects.requireNonNullElse(scene.getTexelCap(), ROUGH_TEXELS);
    rough.scene.setTexelCap(Math.min(cap, ROUGH_TEXELS));
    rough.scene.setEffort(Math.min(scene.getEffort(), ROUGH_EFFORT));
    return rough;
  }

  /** The first page of its report, with a title for a scene that names no project. */
  public Cover cover(String title) {
    String today = LocalDate.now().format(DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK));
    return new Cover(
        Objects.requireNonNullElse(scene.getProject(), title),
        Objects.requireNonNullElse(scene.getAuthor(), ""),
        Objects.requireNonNullElse(scene.getDate(), today),
        Objects.requireNonNullElse(scene.getRecommendation(), ""),
        IfcScenes.confirmed(scene));
  }

  /** The run that the scene describes, or empty if there is an error among the problems. */
  public Optional<Plan> plan(Problems problems) {
    notices.forEach(problems::warn);
    return new Planner(scene, catalogue, problems).plan();
  }

  /** As much of the scene as can be shown. The report hears of every mistake. */
  public Outline outline(Report report) {
    notices.forEach(
        (node, notice) -> report.warn(Origin.of(file, node, Places.ELEMENT), notice, ""));
    Outline outline = new Outliner(scene, file, catalogue, report).outline();
    Problems ofStudy = new Problems(file);
    if (!scene.getStudy().isEmpty()) {
      designs(ofStudy);
    }
    // They stop a study, and no other run.
    for (Problems.Problem each : ofStudy.errors()) {
      report.warn(
          Origin.of(file, each.node(), each.attribute()),
          each.mistake().problem(),
          each.mistake().remedy());
    }
    return outline;
  }

  /** The element that one of this draft's was copied from. Empty for one that it added itself. */
  public Optional<Node> original(Node copy) {
    return Optional.ofNullable(originals.get(copy));
  }

  /** The scene that it was copied from, which its owner may have changed since. */
  public Node original() {
    return originals.get(scene);
  }

  /** As {@link #plan}, for pictures of stored layers that were simulated with a given north. */
  public Optional<Presentation> presentation(List<String> layers, double north, Problems problems) {
    notices.forEach(problems::warn);
    return new Planner(scene, catalogue, problems).presentation(layers, north);
  }

  /**
   * The scene with every value written out, as it should be saved in another file. An appearance
   * that it did not ask for and does not show is left out, so that it needs no such bundle.
   */
  public Scene completed(Path savedAs, Presentation shown) {
    Scene copy = filledIn(shown.appearances().stream().map(Bound::name).toList());
    new Completion(copy, catalogue).relocate(file, savedAs);
    return copy;
  }

  /**
   * As {@link #completed}, for any scene, however many mistakes it has. Paths stay as they were
   * written unless the folder changes.
   */
  public Scene saved(Path savedAs) {
    Scene copy = filledIn(new Planner(scene, catalogue, new Problems(file)).shownAppearances());
    if (!Objects.equals(file.toAbsolutePath().getParent(), savedAs.toAbsolutePath().getParent())) {
      new Completion(copy, catalogue).relocate(file, savedAs);
    }
    return copy;
  }

  private Scene filledIn(List<String> shownAppearances) {
    Scene copy = EcoreUtil.copy(scene);
    List<AppearanceNode> all = copy.getAppearances();
    all.removeAll(
        all.stream()
            .skip(writtenAppearances)
            .filter(node -> node.isEnabled() && !shownAppearances.contains(Nodes.name(node)))
            .toList());
    new Completion(copy, catalogue).addValues();
    return copy;
  }

  /**
   * Whether two scenes differ in nothing but views, probes, looks and comments. The relief of a
   * material is more than a look, since it steers water.
   */
  public boolean simulatesAs(Draft other) {
    return physics(true).equals(other.physics(true));
  }

  /** As {@link #simulatesAs}, whatever the relief of their materials. */
  public boolean simulatesButForReliefAs(Draft other) {
    return physics(false).equals(other.physics(false));
  }

  /**
   * As {@link #simulatesAs}, for a scene that a run has {@link #completed}.
   *
   * @param asRun is spoilt
   */
  public boolean wasRunAs(Scene asRun, Path savedAs) {
    Scene mine = completed(savedAs, new Presentation(List.of(), List.of(), List.of()));
    return Physics.of(mine, catalogue, true).equals(Physics.of(asRun, catalogue, true));
  }

  /**
   * A fingerprint of all that its layers follow from, but for the contents of its files and the
   * builds of its {@link #bundles}.
   *
   * @param savedAs from which paths are counted, so that the scene's own place is of no account
   */
  public String recipe(Path savedAs) {
    Scene mine = completed(savedAs, new Presentation(List.of(), List.of(), List.of()));
    return new Fingerprint().add(Physics.of(mine, catalogue, true)).hex();
  }

  /** The names of the bundles that its solvers and materials come from. */
  public Set<String> bundles() {
    return Nodes.within(scene).stream()
        .filter(
            node ->
                node instanceof SolverNode
                    || node instanceof MaterialNode
                    || node instanceof PropertiesNode)
        .filter(Nodes::isActive)
        .flatMap(node -> catalogue.find((ContributedNode) node).stream())
        .map(Contribution::bundle)
        .collect(Collectors.toSet());
  }

  private String physics(boolean relief) {
    Scene copy = EcoreUtil.copy(scene);
    new Completion(copy, catalogue).addValues();
    return Physics.of(copy, catalogue, relief);
  }
}
