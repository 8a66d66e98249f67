package gargoyle.ui.climate;

import gargoyle.api.InputException;
import gargoyle.climate.WeatherFile;
import gargoyle.ui.look.Fonts;
import gargoyle.ui.look.Themes;
import gargoyle.ui.properties.Field;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for what a weather file lacks: its rain, or its place. */
public final class WeatherDialog extends TitledDialog {
  private static final int WIDTH = 460;

  private final Adoption adoption;
  private final String name;
  private final Map<Field, String> answers = new LinkedHashMap<>();
  private Label objection;

  private WeatherDialog(Shell parent, Adoption adoption, String name) {
    super(parent, "Weather file", "Use this weather");
    this.adoption = adoption;
    this.name = name;
  }

  /**
   * Reads a file and gives it to a scene's site, after any questions.
   *
   * @return false if the user cancels
   * @throws InputException if it cannot be read
   */
  public static boolean offer(Shell parent, Session session, Path file) {
    AtomicReference<WeatherFile> read = new AtomicReference<>();
    BusyIndicator.showWhile(parent.getDisplay(), () -> read.set(WeatherFile.read(file)));
    session.finishTyping();
    Adoption adoption = new Adoption(session, read.get());
    WeatherDialog dialog = new WeatherDialog(parent, adoption, file.getFileName().toString());
    boolean accepted = adoption.questions().isEmpty() || dialog.open() == OK;
    if (accepted) {
      adoption.complete(dialog.answers);
    }
    return accepted;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(14, 12).spacing(8, 10).applyTo(area);
    Fonts.heading(Forms.paragraph(area, name, WIDTH), 1);
    adoption.reasons().forEach(reason -> Forms.paragraph(area, reason, WIDTH));
    for (Field question : adoption.questions()) {
      new Label(area, SWT.NONE).setText(question.label() + ":");
      Text box = new Text(area, SWT.BORDER);
      GridDataFactory.swtDefaults().hint(90, SWT.DEFAULT).applyTo(box);
      box.setText(adoption.suggestion(question));
      answers.put(question, box.getText());
      box.addModifyListener(
          event -> {
            answers.put(question, box.getText());
            check();
          });
      Themes.mute(new Label(area, SWT.NONE)).setText(question.unit());
    }
    objection = Forms.paragraph(area, "", WIDTH);
    GridDataFactory.fillDefaults()
        .span(3, 1)
        .hint(WIDTH, 2 * objection.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
        .applyTo(objection);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    super.createButtonsForButtonBar(parent);
    check();
  }

  /** An answer that is still to come is asked for, and only a wrong one is marked. */
  private void check() {
    Optional<Field> open =
        answers.keySet().stream()
            .filter(question -> adoption.objection(question, answers.get(question)).isPresent())
            .findFirst();
    objection.setText(
        Popups.literal(
            open.flatMap(each -> adoption.objection(each, answers.get(each))).orElse("")));
    boolean wrong = open.filter(each -> !answers.get(each).isBlank()).isPresent();
    Themes.tint(objection, wrong ? Themes::error : Themes::muted);
    getButton(IDialogConstants.OK_ID).setEnabled(open.isEmpty());
  }
}
