package gargoyle.ui.welcome;

import gargoyle.model.FileNames;
import gargoyle.ui.look.Fonts;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** The first page: ways to begin, the examples and the recent files. */
public final class WelcomePane extends Composite {
  private static final int MARGIN = 24;
  private static final int NARROWEST = 780;
  private static final int WIDEST = 1320;
  private static final int SIDE = 250;
  private static final int MOST_RECENT = 6;

  /** What the page asks of the window. */
  public interface Actions {
    void newFromModel();

    void newScene();

    void open();

    void open(Path scene);

    void openExample(Path scene);
  }

  private final Actions actions;
  private final ScrolledComposite scroller;
  private final Composite sheet;
  private final Composite page;
  private Button first;
  private Composite recent;
  private List<Path> listed;

  /** Wrapping every description is slow, so the height is kept for as long as the width is. */
  private int laidWidth;

  private int height;

  public WelcomePane(Composite parent, Actions actions) {
    super(parent, SWT.NONE);
    this.actions = actions;
    setLayout(new FillLayout());
    scroller = new ScrolledComposite(this, SWT.H_SCROLL | SWT.V_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    sheet = new Composite(scroller, SWT.NONE);
    scroller.setContent(sheet);
    page = new Composite(sheet, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(36, 26).applyTo(page);
    createHeading();
    createStart();
    createExamples();
    sheet.addListener(SWT.Resize, event -> arrange());
    showRecent(List.of());
  }

  /** Lists the files, the latest first. */
  public void showRecent(List<Path> scenes) {
    if (scenes.equals(listed)) {
      return;
    }
    listed = List.copyOf(scenes);
    for (Control old : recent.getChildren()) {
      old.dispose();
    }
    if (scenes.isEmpty()) {
      note(recent, "Scenes that you open are listed here.");
    }
    scenes.stream().limit(MOST_RECENT).forEach(this::createRecent);
    recent.requestLayout();
    laidWidth = 0;
    arrange();
  }

  @Override
  public boolean setFocus() {
    return first.setFocus();
  }

  /** The page is centred, and stands a little above the middle. */
  private void arrange() {
    Rectangle room = sheet.getClientArea();
    int width = Math.max(NARROWEST, Math.min(WIDEST, room.width * 9 / 10));
    if (room.isEmpty()) {
      return;
    }
    if (width != laidWidth) {
      laidWidth = width;
      height = page.computeSize(width, SWT.DEFAULT, false).y;
    }
    page.setBounds(
        Math.max(MARGIN, (room.width - width) / 2),
        Math.max(MARGIN, (room.height - height) * 2 / 5),
        width,
        height);
    scroller.setMinSize(NARROWEST + 2 * MARGIN, height + 2 * MARGIN);
  }

  private void createHeading() {
    Composite heading = new Composite(page, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(heading);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(18, 0).applyTo(heading);
    Label icon = new Label(heading, SWT.NONE);
    icon.setImage(Icon.product(64));
    GridDataFactory.swtDefaults().span(1, 2).applyTo(icon);
    Fonts.heading(new Label(heading, SWT.NONE), 12).setText("Gargoyle");
    Themes.mute(new Label(heading, SWT.NONE))
        .setText("See what rain and time will do to a building or a statue.");
  }

  private void createStart() {
    Composite side = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(8, 8).applyTo(side);
    title(side, "Start", 2, 0);
    first = Fonts.heading(button(side, "New scene from model…", actions::newFromModel), 0);
    first.setImage(Icon.NEW_FROM_MODEL.image());
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, false)
        .hint(SWT.DEFAULT, 44)
        .applyTo(first);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, false)
        .hint(SIDE, SWT.DEFAULT)
        .applyTo(note(side, "Or drop a model on this window: OBJ, glTF, FBX, IFC, STL and more."));
    button(side, "New scene", actions::newScene).setImage(Icon.NEW.image());
    button(side, "Open…", actions::open).setImage(Icon.OPEN.image());
    title(side, "Recent", 2, 14);
    recent = new Composite(side, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 6).applyTo(recent);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, false)
        .hint(SIDE, SWT.DEFAULT)
        .applyTo(recent);
    GridDataFactory.fillDefaults().applyTo(side);
  }

  private void createRecent(Path scene) {
    Link link = Links.to(recent, shortened(FileNames.stem(scene), 22), () -> actions.open(scene));
    link.setToolTipText(Popups.literal(scene.toString()));
    Path folder = scene.toAbsolutePath().getParent().getFileName();
    Label place = Themes.mute(new Label(recent, SWT.RIGHT));
    place.setText(Popups.literal(shortened(Objects.toString(folder, ""), 12)));
    place.setToolTipText(link.getToolTipText());
    GridDataFactory.fillDefaults().grab(true, false).applyTo(place);
  }

  private static String shortened(String text, int letters) {
    return text.codePointCount(0, text.length()) <= letters
        ? text
        : text.substring(0, text.offsetByCodePoints(0, letters - 1)) + "…";
  }

  private void createExamples() {
    Composite gallery = new Composite(page, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(gallery);
    GridLayoutFactory.fillDefaults().numColumns(3).equalWidth(true).spacing(18, 8).applyTo(gallery);
    title(gallery, "Examples", 3, 0);
    List<Example> examples = Example.installed();
    if (examples.isEmpty()) {
      note(gallery, "This installation has none.");
    }
    for (Example example : examples) {
      GridDataFactory.fillDefaults()
          .grab(true, false)
          .hint(1, SWT.DEFAULT)
          .applyTo(new ExampleCard(gallery, example, () -> actions.openExample(example.scene())));
    }
  }

  private static void title(Composite parent, String text, int columns, int above) {
    Label title = Fonts.heading(new Label(parent, SWT.NONE), 2);
    title.setText(text);
    GridDataFactory.fillDefaults().span(columns, 1).indent(0, above).applyTo(title);
  }

  private static Label note(Composite parent, String text) {
    Label note = Themes.mute(new Label(parent, SWT.WRAP));
    note.setText(text);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(note);
    return note;
  }

  private static Button button(Composite parent, String text, Runnable action) {
    Button button = Forms.button(parent, text, action);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
    return button;
  }
}
