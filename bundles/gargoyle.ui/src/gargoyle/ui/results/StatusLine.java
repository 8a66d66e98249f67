package gargoyle.ui.results;

import gargoyle.engine.Results;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.widgets.Popups;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Layout;
import org.eclipse.swt.widgets.Link;

/** Says how far results can be trusted and where they are. The path gives way first. */
final class StatusLine extends Composite {

  private static final int GAP = 8;

  /** A path cut shorter than this says nothing. */
  private static final int SHORTEST_PATH = 70;

  private final CLabel state;
  private final CLabel place;
  private final Link open;

  StatusLine(Composite parent, Runnable folderOpened) {
    super(parent, SWT.NONE);
    state = new CLabel(this, SWT.NONE);
    place = new CLabel(this, SWT.RIGHT);
    open = new Link(this, SWT.NONE);
    open.setText("<a>Open folder</a>");
    open.addListener(SWT.Selection, event -> folderOpened.run());
    Themes.follow(open, () -> open.setLinkForeground(Themes.accent(open)));
    // A tab folder gives its own colour to what stands beside its tabs, but only once.
    Themes.follow(
        this, () -> setBackground(getDisplay().getSystemColor(SWT.COLOR_WIDGET_BACKGROUND)));
    setLayout(new Line());
  }

  void show(Results results, boolean stale) {
    state.setImage(stale ? Icon.WARNING.image() : null);
    state.setText(Listing.status(results, stale));
    state.setToolTipText(
        state.getText() + (stale || results.isRough() ? " Press Run (F5) for full results." : ""));
    String folder = Popups.literal(results.folder().toAbsolutePath().toString());
    // A draft usually lies in a temporary folder, whose name says nothing.
    place.setText(results.isRough() ? "" : folder);
    place.setToolTipText(folder);
    open.setToolTipText(folder);
    layout();
  }

  /** Asks for next to no width, since a tab folder would hide tabs to grant it. */
  private final class Line extends Layout {

    @Override
    protected Point computeSize(Composite line, int width, int height, boolean changed) {
      return new Point(GAP, open.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + GAP / 2);
    }

    @Override
    protected void layout(Composite line, boolean changed) {
      Rectangle all = line.getClientArea();
      Point link = open.computeSize(SWT.DEFAULT, SWT.DEFAULT);
      int room = Math.max(0, all.width - link.x - 3 * GAP);
      int words = Math.min(room, state.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
      state.setBounds(GAP, 0, words, all.height);
      place.setBounds(GAP + words, 0, room - words, all.height);
      place.setVisible(room - words >= SHORTEST_PATH);
      open.setBounds(2 * GAP + room, (all.height - link.y) / 2, link.x, link.y);
    }
  }
}
