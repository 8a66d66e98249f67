package gargoyle.ui.session;

import gargoyle.api.InputException;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketch;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.ui.document.Recovery;
import gargoyle.ui.document.SceneDocument;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One open scene. */
public final class Session {
  private final SceneDocument document;
  private final Host host;
  private final Recovery.Copy copy;
  private final Signal changed = new Signal();
  private final Sketcher sketcher;
  private final Latest checker;
  private final Latest judge;
  private final Runs runs;
  private final Showing showing;
  private List<Node> selection;
  private Tool tool = Tool.SELECT;
  private Optional<Sketch> sketch = Optional.empty();
  private Optional<Results> outdated = Optional.empty();
  private Optional<Finding> fault = Optional.empty();
  private Optional<Results> judged = Optional.empty();
  private Optional<BooleanSupplier> typing = Optional.empty();
  private Optional<Task> lastTask = Optional.empty();
  private long redrafted;
  private String message = "";
  private boolean closed;

  /**
   * Starts checking a document, and looks for its earlier results.
   *
   * @param scratch a folder of its own for results that are not kept
   */
  public Session(SceneDocument document, Recovery.Copy copy, Path scratch, Host host) {
    this.document = document;
    this.copy = copy;
    redrafted = document.revision();
    this.host = host;
    selection = List.of(document.scene());
    sketcher = new Sketcher(document.catalogue(), host.cache());
    checker = new Latest("check", host);
    judge = new Latest("staleness", host);
    showing = new Showing(host, changed::raise, thrown -> say(Faults.explain(thrown, host)));
    runs = new Runs(document, scratch, host, this::ran, this::say);
    runs.recall();
    documentChanged();
  }

  public SceneDocument document() {
    return document;
  }

  public Scene scene() {
    return document.scene();
  }

  public Catalogue catalogue() {
    return document.catalogue();
  }

  public Host host() {
    return host;
  }

  /** Raised after any change but a task's progress. */
  public Signal changed() {
    return changed;
  }

  public Runs runs() {
    return runs;
  }

  public Showing showing() {
    return showing;
  }

  public List<Node> selection() {
    return selection;
  }

  /** Selects those of some elements that are still in the scene. */
  public void select(List<? extends Node> nodes) {
    List<Node> next = nodes.stream().filter(document::holds).map(Node.class::cast).toList();
    if (!next.equals(selection)) {
      finishTyping();
      setSelection(next);
      changed.raise();
    }
  }

  private void setSelection(List<Node> nodes) {
    selection = nodes.stream().filter(document::holds).distinct().toList();
    if (tool instanceof Tool.Place place && !selection.contains(place.node())) {
      tool = Tool.SELECT;
    }
  }

  public Tool tool() {
    return tool;
  }

  public void use(Tool next) {
    tool = next;
    changed.raise();
  }

  /**
   * Changes the scene in one step that can be undone.
   *
   * @param change returns what to select afterwards
   * @throws InputException if the change does; the scene is then as it was
   */
  public void edit(String label, Supplier<List<Node>> change) {
    finishTyping();
    // A box that loses the focus as its editor closes still tries to enter its text.
    if (!closed) {
      document.edit(label, selection, change).ifPresent(this::stepped);
    }
  }

  public void undo() {
    if (finishTyping() && document.undoable().isPresent()) {
      stepped(document.undo());
    }
  }

  public void redo() {
    finishTyping();
    document.redoable().ifPresent(label -> stepped(document.redo()));
  }

  private void stepped(List<Node> selected) {
    selection = selected;
    message = "";
    runs.forgetFailure();
    documentChanged();
  }

  /** To be called after the document was changed, saved or reloaded other than through this. */
  public void documentChanged() {
    setSelection(selection);
    copy.update(document);
    check();
    changed.raise();
  }

  /**
   * Notes that a value is being typed, or with empty that none is.
   *
   * @param commit enters it into the scene, and says whether it was accepted
   */
  public void setTyping(Optional<BooleanSupplier> commit) {
    boolean was = isTyping();
    typing = commit;
    if (isTyping() != was) {
      changed.raise();
    }
  }

  /** Enters a value that is being typed, so that a save or a run has it. False if it is refused. */
  public boolean finishTyping() {
    Optional<BooleanSupplier> commit = typing;
    setTyping(Optional.empty());
    return commit.map(BooleanSupplier::getAsBoolean).orElse(true);
  }

  public boolean isTyping() {
    return typing.isPresent();
  }

  public boolean isDirty() {
    return document.isDirty() || typing.isPresent();
  }

  /** Checks the scene again, and reads any model that has changed on disk. */
  public void check() {
    Draft draft = document.draft();
    checker.submit(
        workers -> sketcher.sketch(draft, workers),
        done -> {
          sketch = Optional.of(done);
          fault = Optional.empty();
          ran();
        },
        thrown -> {
          fault = Optional.of(error(Faults.explain(thrown, host)));
          changed.raise();
        });
    judge();
  }

  /** This does not wait for the sketch, which can take seconds. */
  private void judge() {
    Optional<Results> results = runs.results();
    judged = results;
    if (results.isPresent()) {
      Draft draft = document.draft();
      Consumer<Boolean> verdict =
          current -> {
            outdated = results.filter(each -> !current);
            redraft();
            changed.raise();
          };
      judge.submit(workers -> results.get().isOf(draft), verdict, thrown -> verdict.accept(false));
    }
  }

  /** Shapes with no years before them take seconds, so they follow each edit by themselves. */
  private void redraft() {
    if (document.revision() != redrafted
        && scene().getYears() == 0
        && runs.reel().frames() > 0
        && runs.task().isEmpty()
        && isStale()
        && judge.isIdle()
        && isChecked()
        && !hasErrors()) {
      redrafted = document.revision();
      runs.redraft();
    }
  }

  private void ran() {
    if (!runs.results().equals(judged)) {
      judge();
    }
    if (runs.task().isPresent() && !runs.task().equals(lastTask) && !runs.isRedrafting()) {
      showing.playback().pause();
    }
    lastTask = runs.task();
    redraft();
    sketch.ifPresent(each -> showing.follow(each, scene().getViews(), runs.timeline()));
    changed.raise();
  }

  /** The scene as it stood a moment ago. Empty until its models have been read. */
  public Optional<Sketch> sketch() {
    return sketch;
  }

  /** Whether the results are of a scene that would weather differently. */
  public boolean isStale() {
    return outdated.isPresent() && outdated.equals(runs.results());
  }

  /** What is wrong or was assumed, errors first. */
  public List<Finding> findings() {
    return Stream.of(
            fault.stream(),
            runs.failure().map(this::error).stream(),
            sketch.stream().flatMap(each -> each.findings().stream()))
        .flatMap(Function.identity())
        .filter(finding -> document.holds(finding.node()))
        .sorted(Comparator.comparing(Finding::severity))
        .toList();
  }

  /** Whether the scene as it is now is known to have a mistake that stops a run. */
  public boolean hasErrors() {
    return isChecked()
        && sketch.stream()
            .flatMap(each -> each.findings().stream())
            .anyMatch(finding -> finding.severity() == Finding.Severity.ERROR);
  }

  private Finding error(String problem) {
    return new Finding(Finding.Severity.ERROR, scene(), "", problem, "");
  }

  /** Whether the sketch is of the scene as it is now. */
  public boolean isChecked() {
    return checker.isIdle();
  }

  /** Whether the sketch, the findings and what is shown have caught up with the last change. */
  public boolean isSettled() {
    return isChecked() && judge.isIdle() && showing.isSettled() && !runs.isLoading();
  }

  /** Says what has just happened, until the next edit. */
  public void say(String text) {
    message = text;
    changed.raise();
  }

  public String message() {
    return message;
  }

  /** Stops all work. The recovery copy stays. */
  void stop() {
    closed = true;
    typing = Optional.empty();
    checker.close();
    judge.close();
    showing.close();
    runs.close();
  }

  /** The user has saved the scene or given up its changes. */
  void close() {
    stop();
    copy.discard();
  }
}
