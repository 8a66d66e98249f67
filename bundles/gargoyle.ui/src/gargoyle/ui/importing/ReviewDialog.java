package gargoyle.ui.importing;

import gargoyle.engine.plan.Draft;
import gargoyle.ui.importing.Review.Line;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** "Review Materials": the guesses of an open scene, to be confirmed or changed in one edit. */
public final class ReviewDialog extends TitledDialog {
  private static final String TITLE = "Review materials";

  private final Session session;
  private final Review review;
  private Table table;
  private Combo material;

  private ReviewDialog(Shell parent, Session session, Review review) {
    super(parent, TITLE, IDialogConstants.OK_LABEL);
    this.session = session;
    this.review = review;
  }

  /** Also suggests materials for what no zone covers of the scene's IFC models. */
  public static void offer(Shell parent, Session session) {
    Path file = session.document().file();
    Draft draft = new Draft(session.scene(), file, session.catalogue());
    Reading.withProgress(parent, file, check -> Review.missing(draft, session.catalogue(), check))
        .map(missing -> new Review(session.scene(), missing))
        .ifPresent(
            review -> {
              // IfcConvert may have been set up on the way.
              session.check();
              if (review.lines().isEmpty()) {
                MessageDialog.openInformation(
                    parent, TITLE, "No material in this scene is an unconfirmed guess.");
              } else {
                new ReviewDialog(parent, session, review).open();
              }
            });
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Point getInitialSize() {
    return new Point(820, 600);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(14, 12).spacing(10, 8).applyTo(area);
    Label hint = new Label(area, SWT.WRAP);
    hint.setText(
        "These materials are guesses. Tick each that is right, or choose another. The report marks"
            + " those that you leave.");
    GridDataFactory.fillDefaults().span(3, 1).hint(100, SWT.DEFAULT).applyTo(hint);
    createTable(area);
    new Label(area, SWT.NONE).setText("&Make it:");
    material = new Combo(area, SWT.READ_ONLY);
    material.setItems(review.offered(session.catalogue()).toArray(String[]::new));
    material.setEnabled(false);
    GridDataFactory.swtDefaults().grab(true, false).hint(260, SWT.DEFAULT).applyTo(material);
    material.addListener(
        SWT.Selection,
        event -> {
          selection().forEach(line -> line.choose(material.getText()));
          refresh();
        });
    Button all = new Button(area, SWT.PUSH);
    all.setText("Confirm &all");
    all.addListener(
        SWT.Selection,
        event -> {
          review.lines().forEach(line -> line.confirm(true));
          refresh();
        });
    refresh();
    return area;
  }

  private void createTable(Composite area) {
    table =
        Forms.table(
            area,
            SWT.MULTI | SWT.CHECK,
            GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(100, 120));
    Forms.column(table, "Zone", SWT.LEFT, new ColumnWeightData(3));
    Forms.column(table, "Material", SWT.LEFT, new ColumnWeightData(2));
    Forms.column(table, "Guessed from", SWT.LEFT, new ColumnWeightData(5));
    review.lines().forEach(line -> new TableItem(table, SWT.NONE).setData(line));
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK) {
            ((Line) event.item.getData()).confirm(((TableItem) event.item).getChecked());
          }
          session.select(selection().stream().flatMap(line -> line.zone.stream()).toList());
          refresh();
        });
  }

  private List<Line> selection() {
    return Arrays.stream(table.getSelection()).map(item -> (Line) item.getData()).toList();
  }

  private void refresh() {
    for (TableItem item : table.getItems()) {
      Line line = (Line) item.getData();
      boolean same = line.material().equals(line.guessed);
      item.setText(new String[] {line.name, line.material(), same ? line.evidence : "your choice"});
      item.setChecked(line.isConfirmed());
    }
    List<String> present = selection().stream().map(Line::material).distinct().toList();
    material.setEnabled(!present.isEmpty());
    if (present.size() == 1) {
      material.select(material.indexOf(present.get(0)));
    } else {
      material.deselectAll();
    }
  }

  @Override
  protected void okPressed() {
    session.edit(
        TITLE,
        () -> {
          review.apply();
          return session.selection();
        });
    super.okPressed();
  }
}
