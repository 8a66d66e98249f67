package gargoyle.ui.results;

import gargoyle.api.layer.LayerKey;
import gargoyle.engine.Results;
import gargoyle.engine.Series;
import gargoyle.ui.results.ResultsPane.Shown;
import gargoyle.ui.results.ResultsPane.Spot;
import gargoyle.ui.widgets.Forms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Plots one layer for every probe, beside a key that gives their values in the slider's year. */
final class ProbesPage extends Composite {

  private static final String NO_PROBE =
      "A probe plots one spot over the years. Add one to the scene, and click the model to place"
          + " it. No new run is needed.";
  private static final String NONE_NEAR =
      "No probe is on a weathered surface. Move one onto the model.";

  private static final int KEY_WIDTH = 230;
  private static final int SWATCH_WIDTH = 30;
  private static final int VALUE_WIDTH = 72;

  private final Composite face;
  private final StackLayout faces = new StackLayout();
  private final Plot plot;
  private final Notice notice;
  private final Composite side;
  private final Combo layers;
  private final Rows key;
  private final SeriesReader reader;
  private Shown shown = Shown.NOTHING;
  private Optional<SeriesReader.Answer> answer = Optional.empty();

  /** The probes that the answer is about. */
  private List<Spot> answered = List.of();

  ProbesPage(Composite parent) {
    super(parent, SWT.NONE);
    setLayout(tight(2));
    face = new Composite(this, SWT.NONE);
    face.setLayout(faces);
    face.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    plot = new Plot(face);
    notice = new Notice(face);

    side = new Composite(this, SWT.NONE);
    side.setLayout(tight(1));
    GridData column = new GridData(SWT.FILL, SWT.FILL, false, true);
    column.widthHint = KEY_WIDTH;
    side.setLayoutData(column);
    layers = new Combo(side, SWT.READ_ONLY);
    layers.setToolTipText("The layer to plot");
    layers.setLayoutData(new GridData(SWT.FILL, SWT.TOP, true, false));
    layers.addListener(SWT.Selection, event -> refresh());
    key = new Rows(side, Rows.Column.text(""), Rows.Column.number("", ""), Rows.Column.text(""));
    arrangeKey(key.table());

    Display display = getDisplay();
    reader = new SeriesReader(task -> post(display, task));
    addListener(SWT.Dispose, event -> reader.stop());
  }

  private static GridLayout tight(int columns) {
    GridLayout layout = new GridLayout(columns, false);
    layout.marginWidth = 0;
    layout.marginHeight = 0;
    layout.verticalSpacing = 2;
    return layout;
  }

  private static void post(Display display, Runnable task) {
    try {
      display.asyncExec(task);
    } catch (SWTException closed) {
      if (closed.code != SWT.ERROR_DEVICE_DISPOSED) {
        throw closed;
      }
    }
  }

  /** The swatch is the last column and is shown first, so that a row's text starts with a name. */
  private void arrangeKey(Table table) {
    table.setHeaderVisible(false);
    table.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    table.getColumn(0).setWidth(KEY_WIDTH - SWATCH_WIDTH - VALUE_WIDTH - 18);
    table.getColumn(1).setWidth(VALUE_WIDTH);
    table.getColumn(2).setWidth(SWATCH_WIDTH);
    table.setColumnOrder(new int[] {2, 0, 1});
    table.addListener(SWT.PaintItem, this::paintSwatch);
  }

  private void paintSwatch(Event event) {
    if (event.index == 2 && event.item instanceof TableItem item) {
      int y = event.y + event.height / 2;
      new Pens(plot.getBackground(), plot.getForeground())
          .take(key.table().indexOf(item), event.gc);
      event.gc.drawLine(event.x + 3, y, event.x + SWATCH_WIDTH - 8, y);
    }
  }

  void show(Shown next) {
    Shown last = shown;
    shown = next;
    boolean otherRun = !next.results().equals(last.results());
    if (otherRun) {
      listLayers();
    }
    if (otherRun && last.results().isEmpty() || !next.layer().equals(last.layer())) {
      next.layer().map(layers::indexOf).ifPresent(layers::select);
    }
    if (otherRun || !next.probes().equals(last.probes())) {
      read(otherRun);
    }
    refresh();
  }

  void copy() {
    key.copy();
  }

  /** Solvers run in order, so the last layer is the one that the others lead up to. */
  private void listLayers() {
    String chosen = layers.getText();
    List<LayerKey> keys = shown.results().map(Results::keys).orElse(List.of());
    layers.setItems(keys.stream().map(LayerKey::id).toArray(String[]::new));
    layers.select(layers.indexOf(chosen) >= 0 ? layers.indexOf(chosen) : keys.size() - 1);
  }

  /** While a probe is being moved the old curves stay, so that the plot does not flicker. */
  private void read(boolean otherRun) {
    List<Spot> probes = shown.probes();
    reader.stop();
    if (otherRun || probes.isEmpty()) {
      answer = Optional.empty();
    }
    if (shown.results().isPresent() && !probes.isEmpty()) {
      reader.read(
          shown.results().get(),
          probes.stream().map(Spot::position).toList(),
          read -> {
            answer = Optional.of(read);
            answered = probes;
            refresh();
          });
    }
  }

  private void refresh() {
    if (shown.probes().isEmpty() || shown.results().isEmpty()) {
      say(NO_PROBE);
    } else if (layers.getSelectionIndex() < 0) {
      say("The run has no layers to plot.");
    } else if (answer.isEmpty()) {
      say("Reading the probes…");
    } else if (!answer.get().failure().isEmpty()) {
      say(answer.get().failure());
    } else {
      draw(shown.results().get(), answer.get().series());
    }
  }

  private void draw(Results results, List<Optional<Series>> series) {
    LayerKey layer = results.keys().get(layers.getSelectionIndex());
    int snapshot = Math.max(0, Math.min(results.years().size() - 1, shown.snapshot()));
    List<Chart.Curve> curves = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    for (int place = 0; place < series.size(); place++) {
      String name = answered.get(place).name();
      if (series.get(place).isPresent()) {
        double[] values = series.get(place).get().values(layer.id());
        curves.add(new Chart.Curve(name, place, Arrays.stream(values).boxed().toList()));
        rows.add(List.of(name, Figures.of(values[snapshot])));
      } else {
        rows.add(List.of(name, "no surface"));
      }
    }
    if (curves.isEmpty()) {
      say(NONE_NEAR);
      return;
    }
    key.set(rows);
    key.table().setToolTipText("Values in year " + Figures.of(results.years().get(snapshot)));
    plot.show(new Chart(layer.unit(), Chart.Clock.YEARS, results.years(), curves), snapshot);
    raise(plot);
  }

  private void say(String sentence) {
    notice.say(sentence);
    raise(notice);
  }

  private void raise(Control control) {
    if (faces.topControl != control) {
      faces.topControl = control;
      Forms.show(side, control == plot);
      layout(true, true);
    }
  }
}
