package gargoyle.ui.importing;

import gargoyle.api.InputException;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.ui.look.Fonts;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Faults;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Says what IfcConvert is and how to get it, and checks and keeps the one that the user names. */
public final class IfcConvertDialog extends TitledDialog {
  private static final int WIDTH = 660;

  private Text path;
  private Label status;
  private Label problem;
  private volatile boolean closed;

  public IfcConvertDialog(Shell parent) {
    super(parent, "Set up IfcConvert", "Continue");
  }

  /** Whether there is a working IfcConvert now. */
  public boolean ask() {
    return open() == OK;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.addDisposeListener(event -> closed = true);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(16, 14).spacing(12, 8).applyTo(area);
    Forms.paragraph(
        area,
        "Gargoyle reads IFC with IfcConvert, a free, open-source program of the IfcOpenShell"
            + " project. It runs on your own computer, and you set it up only once.",
        WIDTH);
    heading(area, "1. Get it");
    Forms.paragraph(
        area, "Download IfcConvert for your system from ifcopenshell.org, and unpack it.", WIDTH);
    step(area, "Windows", "Extract IfcConvert.exe from the zip file into any folder.");
    step(
        area,
        "macOS",
        "Take the one for your processor. If macOS blocks it, allow it under Privacy & Security.");
    step(area, "Linux", "Unzip it, and allow it to run: chmod +x IfcConvert");
    Forms.paragraph(area, "Or, on any system with conda, install it with:", WIDTH);
    Text command = new Text(area, SWT.BORDER | SWT.READ_ONLY);
    command.setText(IfcConvert.INSTALL);
    command.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().span(2, 1).applyTo(command);
    heading(area, "2. Show Gargoyle where it is");
    createPath(area);
    status =
        Themes.mute(
            Forms.paragraph(area, "Name the program, its folder or its conda environment.", WIDTH));
    problem = Themes.tint(Forms.paragraph(area, "", WIDTH), Themes::error);
    showPresent();
    path.setFocus();
    return area;
  }

  private void createPath(Composite area) {
    Composite row = new Composite(area, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 0).applyTo(row);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(row);
    path = Forms.path(row, "&Program:", "&Locate…", this::locate);
  }

  private void showPresent() {
    try {
      IfcConvert.find()
          .ifPresent(
              found -> {
                path.setText(found.program().toString());
                status.setText("This one is in use, from " + found.foundBy() + ".");
              });
    } catch (InputException wrong) {
      problem.setText(Popups.literal(wrong.getMessage()));
    }
  }

  private static void heading(Composite area, String text) {
    Label label = Fonts.heading(new Label(area, SWT.NONE), 0);
    label.setText(text);
    GridDataFactory.fillDefaults().span(2, 1).indent(0, 8).applyTo(label);
  }

  private static void step(Composite area, String system, String text) {
    Label name = Themes.mute(new Label(area, SWT.NONE));
    name.setText(system);
    GridDataFactory.fillDefaults().indent(12, 0).applyTo(name);
    Label label = new Label(area, SWT.WRAP);
    label.setText(Popups.literal(text));
    GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH - 90, SWT.DEFAULT).applyTo(label);
  }

  private void locate() {
    FileDialog chooser = new FileDialog(getShell(), SWT.OPEN);
    chooser.setText("Locate IfcConvert");
    Optional.ofNullable(chooser.open())
        .ifPresent(
            chosen -> {
              path.setText(chosen);
              okPressed();
            });
  }

  /** The program is run on another thread, since a wrong one may never answer. */
  @Override
  protected void okPressed() {
    String typed = path.getText().strip().replaceFirst("^\"(.*)\"$", "$1");
    getButton(IDialogConstants.OK_ID).setEnabled(false);
    status.setText("Checking it…");
    Display display = getShell().getDisplay();
    Thread checker =
        new Thread(
            () -> check(typed, refusal -> display.asyncExec(() -> checked(refusal))),
            "Checking IfcConvert");
    checker.setDaemon(true);
    checker.start();
  }

  private void check(String typed, Consumer<Optional<String>> done) {
    try {
      adopt(typed);
      done.accept(Optional.empty());
    } catch (InputException unfit) {
      done.accept(Optional.of(Faults.unplaced(unfit)));
    } catch (InvalidPathException noPath) {
      done.accept(Optional.of("That is not the path of a file."));
    } catch (CancellationException dialogClosed) {
      return;
    }
  }

  /** With nothing typed it looks again, for the program may have been put on the PATH by now. */
  private void adopt(String typed) {
    Optional<IfcConvert> present = IfcConvert.find();
    String home = System.getProperty("user.home");
    IfcConvert chosen =
        typed.isEmpty()
            ? present.orElseThrow(
                () -> new InputException("IfcConvert is still not found.", "Press Locate."))
            : IfcConvert.chosen(
                Path.of(typed.startsWith("~/") ? home + typed.substring(1) : typed));
    chosen.version(
        () -> {
          if (closed) {
            throw new CancellationException();
          }
        });
    if (!present.map(IfcConvert::program).equals(Optional.of(chosen.program()))) {
      if (IfcConvert.isOverridden()) {
        throw new InputException(
            "The environment variable " + IfcConvert.VARIABLE + " overrules this choice.",
            "Unset it, and start Gargoyle again.");
      }
      chosen.remember();
    }
  }

  private void checked(Optional<String> refusal) {
    if (closed) {
      return;
    }
    if (refusal.isEmpty()) {
      super.okPressed();
      return;
    }
    status.setText("Name the program, its folder or its conda environment.");
    problem.setText(Popups.literal(refusal.get()));
    getButton(IDialogConstants.OK_ID).setEnabled(true);
    getShell().layout(true, true);
    getShell().pack();
  }
}
