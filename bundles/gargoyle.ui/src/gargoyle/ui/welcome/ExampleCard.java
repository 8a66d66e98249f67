package gargoyle.ui.welcome;

import gargoyle.ui.look.Fonts;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** An example's picture, title and description. The title takes the keyboard's focus. */
final class ExampleCard extends Composite {
  private static final double SHAPE = 1.5;

  private final Path file;
  private final Canvas picture;
  private Image thumbnail;
  private Rectangle loaded;

  ExampleCard(Composite parent, Example example, Runnable open) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(this);
    file = example.thumbnail();
    addDisposeListener(event -> forget());
    picture =
        new Canvas(this, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS) {
          @Override
          public Point computeSize(int width, int height, boolean changed) {
            int across = Math.max(width, 1);
            return new Point(across, (int) (across / SHAPE));
          }
        };
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(picture);
    picture.setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    picture.setToolTipText("Open this example");
    picture.addPaintListener(event -> paint(event.gc));
    picture.addListener(
        SWT.MouseUp,
        event -> {
          if (event.button == 1 && picture.getClientArea().contains(event.x, event.y)) {
            open.run();
          }
        });

    Link title = Fonts.heading(Links.to(this, example.title(), open), 0);
    GridDataFactory.fillDefaults()
        .indent(0, 4)
        .hint(1, SWT.DEFAULT)
        .grab(true, false)
        .applyTo(title);
    Label description = Themes.mute(new Label(this, SWT.WRAP));
    description.setText(Popups.literal(example.description()));
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(description);
  }

  /** The picture cut and scaled to a size. Null if there is none, or it is damaged. */
  private Image load(Rectangle area) {
    if (!Files.isRegularFile(file)) {
      return null;
    }
    Image source;
    try {
      source = new Image(getDisplay(), file.toString());
    } catch (SWTException damaged) {
      return null;
    }
    Rectangle whole = source.getBounds();
    int width = Math.min(whole.width, (int) (whole.height * SHAPE));
    int height = Math.min(whole.height, (int) (whole.width / SHAPE));
    Image scaled = new Image(getDisplay(), area.width, area.height);
    GC gc = new GC(scaled);
    gc.setInterpolation(SWT.HIGH);
    gc.drawImage(
        source,
        (whole.width - width) / 2,
        (whole.height - height) / 2,
        width,
        height,
        0,
        0,
        area.width,
        area.height);
    gc.dispose();
    source.dispose();
    return scaled;
  }

  private void forget() {
    if (thumbnail != null) {
      thumbnail.dispose();
    }
  }

  /** The picture is read only when it comes into view, and scaled once for each size. */
  private void paint(GC gc) {
    Rectangle area = picture.getClientArea();
    if (!area.equals(loaded) && !area.isEmpty()) {
      forget();
      thumbnail = load(area);
      loaded = area;
    }
    if (thumbnail == null) {
      gc.drawImage(Icon.product(64), area.width / 2 - 32, area.height / 2 - 32);
    } else {
      gc.drawImage(thumbnail, 0, 0);
    }
    gc.setForeground(Themes.muted(this));
    gc.setAlpha(70);
    gc.drawRectangle(0, 0, area.width - 1, area.height - 1);
  }
}
