package gargoyle.ui.climate;

import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.model.scene.SiteNode;
import gargoyle.ui.properties.FieldValues;
import gargoyle.ui.results.Notes;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Drags;
import gargoyle.ui.widgets.FileChoosers;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The weather of the scene in front: where it comes from, its months and its driving rain. */
public final class ClimatePane extends SashForm implements OwnSelection {
  /** GTK complains of a scroll bar that has less room than it needs. */
  private static final int LEAST = 50;

  private final Desk desk;
  private final Combo source;
  private final Button choose;
  private final Notes notes;
  private final List<Figure> figures;
  private Bulletin shown = Bulletin.NONE;

  /** Follows the scene that is in front. */
  public ClimatePane(Composite parent, Desk desk) {
    super(parent, SWT.HORIZONTAL);
    this.desk = desk;
    Composite words = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 4).spacing(4, 4).applyTo(words);
    source = new Combo(words, SWT.READ_ONLY);
    source.setToolTipText("The site's weather file, or a built-in climate in its place");
    source.addListener(SWT.Selection, event -> desk.active().ifPresent(this::useClimate));
    GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(source);
    choose = new Button(words, SWT.PUSH);
    choose.setText("Weather file…");
    choose.setToolTipText("Choose an EPW, CSV or zip file, or drop one on the window");
    choose.addListener(SWT.Selection, event -> desk.active().ifPresent(this::chooseFile));
    notes = new Notes(words);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(1, 1)
        .minSize(LEAST, LEAST)
        .applyTo(notes.control());
    figures = List.of(new MonthsPlot(this), new RosePlot(this));
    setWeights(40, 35, 25);
    Drags.files(this, files -> useFile(files.get(0)));
    Lifetime.listen(this, desk.changed(), this::refresh);
    refresh();
  }

  private void useClimate(Session session) {
    int index = source.getSelectionIndex() - (shown.file().isPresent() ? 1 : 0);
    if (index >= 0) {
      SiteNode site = session.scene().getSite();
      session.edit(
          "Change the climate",
          () -> {
            new FieldValues(session.document())
                .write(site, "climate", Climates.all().get(index).id());
            return List.of(site);
          });
    }
  }

  private void chooseFile(Session session) {
    FileChoosers.weather(Optional.of(FileChoosers.folder(session.document())))
        .ifPresent(this::useFile);
  }

  private void useFile(Path file) {
    desk.active()
        .ifPresent(session -> Popups.guard(() -> WeatherDialog.offer(getShell(), session, file)));
  }

  private void refresh() {
    source.setEnabled(desk.active().isPresent());
    choose.setEnabled(desk.active().isPresent());
    Bulletin next = desk.active().map(Bulletin::of).orElse(Bulletin.NONE);
    if (next.equals(shown)) {
      return;
    }
    if (!next.year().equals(shown.year())) {
      Optional<Digest> digest = next.year().map(Digest::of);
      figures.forEach(figure -> figure.show(digest));
    }
    if (!next.file().equals(shown.file()) || !next.climate().equals(shown.climate())) {
      source.setItems(
          Stream.concat(next.file().stream(), Climates.all().stream().map(Climate::name))
              .toArray(String[]::new));
      source.select(
          next.file().isPresent() ? 0 : next.climate().map(Climates.all()::indexOf).orElse(-1));
    }
    notes.set(next.errors(), next.warnings(), next.assumptions());
    shown = next;
  }

  @Override
  public void copy() {
    notes.copy();
  }

  @Override
  public boolean setFocus() {
    return notes.control().setFocus();
  }
}
