package gargoyle.ui.importing;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.scene.Scene;
import gargoyle.ui.look.Fonts;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Faults;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The window of the {@link ModelDialog}: the preview beside the form. */
final class Questions extends TitledDialog {
  /** Pixels, for a table that also says why each material is suggested. */
  private static final int WIDE_FORM = 720;

  private final Choices choices;
  private final Survey survey;
  private final Catalogue catalogue;
  private final Path proposed;
  private Preview preview;
  private ModelForm form;
  private Label size;
  private Label doubt;
  private Label problem;
  private Text file;
  private Optional<NewScene> answer = Optional.empty();

  Questions(Shell parent, Choices choices, Catalogue catalogue) {
    super(parent, "New scene from " + choices.survey().file().getFileName(), "Create scene");
    this.choices = choices;
    this.catalogue = catalogue;
    survey = choices.survey();
    proposed = Destination.proposed(survey.file(), Path.of(System.getProperty("user.home")));
  }

  Optional<NewScene> ask() {
    open();
    return answer;
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setMinimumSize(survey.isIfc() ? 1020 : 860, 580);
  }

  @Override
  protected Point getInitialSize() {
    return survey.isIfc() ? new Point(1260, 740) : new Point(1140, 700);
  }

  @Override
  protected Control createContents(Composite parent) {
    Control contents = super.createContents(parent);
    changed();
    form.setFocus();
    return contents;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .extendedMargins(14, 14, 14, 0)
        .spacing(16, 10)
        .applyTo(area);
    createPreview(area);
    form = new ModelForm(area, choices, preview::highlight, this::changed);
    int width = survey.isIfc() ? WIDE_FORM : SWT.DEFAULT;
    GridDataFactory.fillDefaults().grab(false, true).hint(width, SWT.DEFAULT).applyTo(form);
    createFile(area);
    return area;
  }

  private void createPreview(Composite parent) {
    Composite side = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 6).applyTo(side);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(side);
    preview = new Preview(side, survey, catalogue, this::picked);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(preview.control());
    size = Fonts.heading(line(side), 0);
    doubt = Themes.tint(line(side), Themes::warning);
    List<String> warnings = survey.warnings();
    if (!warnings.isEmpty()) {
      Text notes =
          Themes.mute(new Text(side, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER));
      notes.setText(String.join("\n", warnings));
      GridDataFactory.fillDefaults().hint(100, 2 * notes.getLineHeight()).applyTo(notes);
    }
  }

  private void picked(Optional<Source> source) {
    source.ifPresentOrElse(form.sources()::select, form.sources()::deselect);
  }

  private static Label line(Composite parent) {
    Label line = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(100, SWT.DEFAULT)
        .applyTo(line);
    return line;
  }

  private void createFile(Composite parent) {
    Composite row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 0).applyTo(row);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(row);
    file = Forms.path(row, "&Save as:", "&Browse…", this::browse);
    file.setText(proposed.toString());
    file.addModifyListener(event -> check());
  }

  @Override
  protected Control createButtonBar(Composite parent) {
    Composite bar = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).extendedMargins(14, 0, 0, 0).applyTo(bar);
    GridDataFactory.fillDefaults().applyTo(bar);
    problem = Themes.tint(line(bar), Themes::error);
    super.createButtonBar(bar);
    return bar;
  }

  private void browse() {
    FileDialog chooser = new FileDialog(getShell(), SWT.SAVE);
    chooser.setText("Save the scene as");
    chooser.setFilterExtensions(new String[] {"*.scene"});
    chooser.setFilterPath(proposed.getParent().toString());
    chooser.setFileName(proposed.getFileName().toString());
    Optional.ofNullable(chooser.open()).ifPresent(file::setText);
  }

  /** While an answer is wrong, the preview and the size stay as they were. */
  private void changed() {
    try {
      Scene scene = choices.scene(proposed);
      int triangles = survey.imported().mesh().triangles();
      size.setText(
          String.format(
              Locale.ROOT,
              "%s,  %,d %s",
              Choices.inWords(choices.size()),
              triangles,
              triangles == 1 ? "triangle" : "triangles"));
      Forms.say(doubt, choices.doubt().orElse(""));
      size.getParent().layout();
      preview.show(scene, proposed);
      check();
    } catch (InputException wrong) {
      report(Optional.of(wrong));
    }
  }

  private void check() {
    try {
      newScene();
      report(Optional.empty());
    } catch (InputException wrong) {
      report(Optional.of(wrong));
    }
  }

  private void report(Optional<InputException> wrong) {
    problem.setText(Popups.literal(wrong.map(Faults::unplaced).orElse("")));
    problem.getParent().layout();
    getButton(IDialogConstants.OK_ID).setEnabled(wrong.isEmpty());
  }

  private NewScene newScene() {
    Path target = Destination.parse(file.getText(), proposed.getParent());
    return new NewScene(choices.scene(target), target);
  }

  @Override
  protected void okPressed() {
    try {
      NewScene made = newScene();
      if (!Files.exists(made.file()) || mayReplace(made.file())) {
        answer = Optional.of(made);
        super.okPressed();
      }
    } catch (InputException wrong) {
      report(Optional.of(wrong));
    }
  }

  private boolean mayReplace(Path existing) {
    String question = existing + " exists. Replace it with the new scene?";
    return new MessageDialog(
                getShell(),
                "Replace the scene?",
                null,
                Popups.literal(question),
                MessageDialog.WARNING,
                1,
                "Replace",
                IDialogConstants.CANCEL_LABEL)
            .open()
        == 0;
  }
}
