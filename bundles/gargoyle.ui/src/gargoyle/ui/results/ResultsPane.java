package gargoyle.ui.results;

import gargoyle.engine.Results;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Vec3;
import gargoyle.ui.results.Rows.Column;
import gargoyle.ui.widgets.OwnSelection;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * A run's layers, probes, frames, metrics, files and notes, each on a tab, under one line of
 * status.
 */
public final class ResultsPane extends Composite implements OwnSelection {

  /**
   * What the pane shows.
   *
   * @param stale whether the scene has changed since the run
   * @param layer the id of the one in the viewport
   * @param snapshot the slider's, as an index into the years of the results
   */
  public record Shown(
      Optional<Results> results,
      boolean stale,
      List<Spot> probes,
      Optional<String> layer,
      int snapshot) {

    /** No results. */
    public static final Shown NOTHING =
        new Shown(Optional.empty(), false, List.of(), Optional.empty(), 0);

    public Shown {
      probes = List.copyOf(probes);
    }
  }

  /** A probe. */
  public record Spot(String name, Vec3 position) {}

  private static final String NO_RESULTS =
      "No results yet. Press Run (F5) to weather the scene, or Draft (F6) for a quick look.";

  private final StackLayout faces = new StackLayout();
  private final Notice empty;
  private final CTabFolder tabs;
  private final StatusLine status;
  private final Rows layers;
  private final ProbesPage probes;
  private final FramesPage frames;
  private final Rows metrics;
  private final Rows files;
  private final Notes notes;
  private final CTabItem probesTab;
  private final CTabItem notesTab;
  private Optional<CTabItem> framesTab = Optional.empty();
  private List<Path> listed = List.of();
  private Shown shown = Shown.NOTHING;

  /**
   * Starts with no results.
   *
   * @param layerChosen takes the id of a layer that the user selects
   * @param frameChosen takes a frame that the user clicks in a plot
   * @param fileOpened takes a file, or the folder of the results, that the user wants opened
   */
  public ResultsPane(
      Composite parent,
      Consumer<String> layerChosen,
      IntConsumer frameChosen,
      Consumer<Path> fileOpened) {
    super(parent, SWT.NONE);
    setLayout(faces);
    empty = new Notice(this);
    empty.say(NO_RESULTS);
    faces.topControl = empty;

    tabs = new CTabFolder(this, SWT.FLAT);
    layers =
        new Rows(
            tabs,
            Column.text("Layer"),
            Column.text("Unit"),
            Column.number("Min", "The least value at the end of the run"),
            Column.number("Mean", "The mean by area at the end of the run"),
            Column.number("Max", "The greatest value at the end of the run"),
            Column.text("Meaning"),
            Column.text("Source"));
    layers.onChoice(row -> layerChosen.accept(results().keys().get(row).id()));
    probes = new ProbesPage(tabs);
    frames = new FramesPage(tabs, frameChosen);
    frames.setVisible(false);
    // GTK stretches the last column, which would carry the figures far from their names.
    metrics = new Rows(tabs, Column.text("Metric"), Column.number("Value", ""), Column.text(""));
    files = new Rows(tabs, Column.text("File"), Column.number("Size", ""), Column.text(""));
    files.onOpen(row -> fileOpened.accept(listed.get(row)));
    files.table().setToolTipText("Double-click a file to open it");
    notes = new Notes(tabs);

    tab("Layers", layers.table());
    probesTab = tab("Probes", probes);
    tab("Metrics", metrics.table());
    tab("Files", files.table());
    notesTab = tab("Notes", notes.control());
    tabs.setSelection(0);
    status = new StatusLine(tabs, () -> fileOpened.accept(results().folder()));
    tabs.setTopRight(status, SWT.FILL);
    tabs.setTabHeight(
        Math.max(tabs.getTabHeight(), status.computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
  }

  /** It reads no file on this thread, and keeps the user's tab and selection. */
  public void show(Shown next) {
    if (next.equals(shown)) {
      return;
    }
    Shown last = shown;
    shown = next;
    boolean otherRun = !next.results().equals(last.results());
    if (otherRun) {
      faces.topControl = next.results().isPresent() ? tabs : empty;
      layout();
      next.results().ifPresent(this::list);
    }
    if (otherRun || next.stale() != last.stale()) {
      next.results().ifPresent(results -> status.show(results, next.stale()));
    }
    if (!next.layer().equals(last.layer()) || otherRun && next.layer().isPresent()) {
      layers.select(next.layer().map(Set::of).orElse(Set.of()));
    }
    probes.show(next);
  }

  /** Plots a reel's metrics, with a mark at one frame. Without any, there is no such tab. */
  public void showFrames(Reel reel, int frame) {
    if (reel.frames() < 2 || reel.metrics().isEmpty()) {
      framesTab.ifPresent(CTabItem::dispose);
      framesTab = Optional.empty();
      return;
    }
    if (framesTab.isEmpty()) {
      CTabItem tab = new CTabItem(tabs, SWT.NONE, tabs.indexOf(probesTab) + 1);
      tab.setText("Frames");
      tab.setControl(frames);
      framesTab = Optional.of(tab);
    }
    frames.show(reel, frame);
  }

  /** Turns to the plot. */
  public void showProbes() {
    tabs.setSelection(probesTab);
  }

  /** Puts what is selected on the open tab on the clipboard. */
  @Override
  public void copy() {
    Control page = tabs.getSelection().getControl();
    if (page == probes) {
      probes.copy();
    } else if (page == frames) {
      frames.copy();
    } else if (page == notes.control()) {
      notes.copy();
    } else {
      Stream.of(layers, metrics, files).filter(rows -> rows.table() == page).forEach(Rows::copy);
    }
  }

  /** A table that takes the focus may select its first row, and so change the viewport's layer. */
  @Override
  public boolean setFocus() {
    return faces.topControl.forceFocus();
  }

  private CTabItem tab(String title, Control page) {
    CTabItem tab = new CTabItem(tabs, SWT.NONE);
    tab.setText(title);
    tab.setControl(page);
    return tab;
  }

  private Results results() {
    return shown.results().orElseThrow();
  }

  private void list(Results results) {
    layers.set(Listing.layers(results));
    metrics.set(Listing.metrics(results));
    Map<Path, List<String>> written = Listing.files(results);
    listed = List.copyOf(written.keySet());
    files.set(List.copyOf(written.values()));
    Stream.of(layers, metrics, files).forEach(Rows::fit);
    notes.set(results.warnings(), results.assumptions());
    int warnings = results.warnings().size();
    notesTab.setText(
        warnings == 0
            ? "Notes"
            : "Notes (" + warnings + (warnings == 1 ? " warning)" : " warnings)"));
  }
}
