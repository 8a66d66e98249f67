package gargoyle.ui.export;

import gargoyle.api.InputException;
import gargoyle.engine.Results;
import gargoyle.io.film.Mp4;
import gargoyle.model.Literals;
import gargoyle.model.SceneFiles;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.widgets.FileChoosers;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks where an export goes and, for a picture or a film, how large it is. */
final class ExportDialog extends TitledDialog {
  record Answer(Path target, int longSide) {}

  private static final List<Integer> SIDES = List.of(800, 1400, 2400, 4000);
  private static final List<Integer> FILM_SIDES = List.of(480, 720, 1280, 1920);
  private static final String MP4 = ".mp4";
  private static final int WIDTH = 520;

  private final Export export;
  private final Session session;
  private final List<Integer> lengths;
  private final List<String> endings;
  private String ending;
  private Text path;
  private Optional<Combo> size = Optional.empty();
  private Optional<Path> agreed = Optional.empty();
  private Optional<Answer> answer = Optional.empty();

  ExportDialog(Shell parent, Export export, Session session) {
    super(parent, export.title(), "Export");
    this.export = export;
    this.session = session;
    lengths = export == Export.FILM ? FILM_SIDES : SIDES;
    ending = export.ending();
    endings =
        export == Export.FILM && Mp4.find().isPresent() ? List.of(ending, MP4) : List.of(ending);
  }

  Optional<Answer> ask() {
    open();
    return answer;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 3;
    Forms.paragraph(area, export.about(), WIDTH);
    caveat().ifPresent(text -> Themes.tint(Forms.paragraph(area, text, WIDTH), Themes::warning));
    path =
        Forms.path(area, export == Export.MAPS ? "&Folder:" : "&File:", "&Browse…", this::browse);
    path.setText(suggestion().toString());
    if (export == Export.PICTURE || export == Export.FILM) {
      new Label(area, SWT.NONE).setText("&Longer side:");
      Combo sides = new Combo(area, SWT.READ_ONLY);
      sides.setItems(lengths.stream().map(side -> side + " pixels").toArray(String[]::new));
      sides.select(1);
      GridDataFactory.swtDefaults().span(2, 1).applyTo(sides);
      size = Optional.of(sides);
    }
    if (export == Export.FILM) {
      offerFormats(area);
    }
    return area;
  }

  private void offerFormats(Composite area) {
    if (!endings.contains(MP4)) {
      Themes.tint(
          Forms.paragraph(area, "It is a GIF. An MP4 needs ffmpeg on the PATH.", WIDTH),
          Themes::muted);
      return;
    }
    new Label(area, SWT.NONE).setText("F&ormat:");
    Combo formats = new Combo(area, SWT.READ_ONLY);
    formats.setItems("GIF", "MP4");
    formats.select(0);
    formats.addListener(
        SWT.Selection,
        event -> {
          String text = path.getText().strip();
          int stem = text.length() - endingOf(text).map(String::length).orElse(0);
          path.setText(text.substring(0, stem) + endings.get(formats.getSelectionIndex()));
        });
    path.addListener(
        SWT.Modify,
        event -> {
          ending = endingOf(path.getText().strip()).orElse(ending);
          formats.select(endings.indexOf(ending));
        });
  }

  private Optional<String> endingOf(String name) {
    return endings.stream().filter(name.toLowerCase(Locale.ROOT)::endsWith).findFirst();
  }

  private Optional<String> caveat() {
    if (!session.showing().isWeathered()) {
      return Optional.of("No results are on show, so the picture is of the scene as new.");
    }
    if (session.isStale()) {
      return Optional.of("The results are stale: the scene has changed since they were made.");
    }
    return session
        .runs()
        .results()
        .filter(Results::isRough)
        .map(rough -> "The results are a draft. Run gives finer ones.");
  }

  private Path suggestion() {
    String year =
        session
            .showing()
            .shown()
            .flatMap(Showing.Shown::year)
            .map(each -> "-year-" + Literals.rounded(each, 4))
            .orElse("");
    String layer =
        session
            .showing()
            .layer()
            .filter(id -> export == Export.PICTURE)
            .map(id -> "-" + id)
            .orElse("");
    Showing showing = session.showing();
    boolean posed = export == Export.PICTURE || export == Export.MODEL;
    String frame =
        posed && showing.hasFilm() && showing.showsFrame()
            ? "-frame-" + (showing.playback().frame() + 1)
            : "";
    return FileChoosers.folder(session.document())
        .resolve(session.document().title() + layer + year + frame + ending);
  }

  private void browse() {
    if (export == Export.MAPS) {
      DirectoryDialog dialog = new DirectoryDialog(getShell());
      dialog.setText(export.title());
      dialog.setFilterPath(suggestion().getParent().toString());
      Optional.ofNullable(dialog.open()).ifPresent(path::setText);
    } else {
      agreed = FileChoosers.target(export.title(), suggestion());
      agreed.map(Path::toString).ifPresent(path::setText);
    }
  }

  @Override
  protected void okPressed() {
    Popups.guard(
        () -> {
          Path target = target();
          if (agreed.equals(Optional.of(target)) || mayWrite(target)) {
            answer =
                Optional.of(
                    new Answer(target, lengths.get(size.map(Combo::getSelectionIndex).orElse(0))));
            super.okPressed();
          }
        });
  }

  private Path target() {
    String text = path.getText().strip();
    if (text.isEmpty()) {
      throw new InputException("The export has no name.", "Enter one, or browse for it.");
    }
    boolean complete = export == Export.MAPS || endingOf(text).isPresent();
    Path target = SceneFiles.resolve(suggestion(), complete ? text : text + ending);
    if (target.getParent() == null || !Files.isDirectory(target.getParent())) {
      throw new InputException(target, "", "There is no folder to put this in.", "Check the path.");
    }
    return target;
  }

  private boolean mayWrite(Path target) {
    String[] held = target.toFile().list();
    if (export != Export.MAPS || held == null) {
      return FileChoosers.mayWrite(target);
    }
    return held.length == 0
        || Popups.ask(
                "Replace",
                target + " is not empty. Files with the maps' names will be replaced.",
                "Replace",
                "Cancel")
            == 0;
  }
}
