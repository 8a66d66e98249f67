package gargoyle.ui.results;

import gargoyle.engine.Results;
import gargoyle.ui.look.Icon;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;

/** Says how far results can be trusted and where they are. The path gives way first. */
final class StatusLine extends Composite {

  private final CLabel state;
  private final CLabel place;

  StatusLine(Composite parent, Runnable folderOpened) {
    super(parent, SWT.NONE);
    GridLayout layout = new GridLayout(3, false);
    layout.marginHeight = 0;
    layout.marginLeft = 8;
    setLayout(layout);
    state = new CLabel(this, SWT.NONE);
    state.setLayoutData(new GridData(SWT.LEFT, SWT.CENTER, false, true));
    place = new CLabel(this, SWT.RIGHT);
    GridData rest = new GridData(SWT.FILL, SWT.CENTER, true, true);
    rest.widthHint = 0;
    place.setLayoutData(rest);
    Link open = new Link(this, SWT.NONE);
    open.setText("<a>Open folder</a>");
    open.setLayoutData(new GridData(SWT.RIGHT, SWT.CENTER, false, true));
    open.addListener(SWT.Selection, event -> folderOpened.run());
  }

  void show(Results results, boolean stale) {
    state.setImage(stale ? Icon.WARNING.image() : null);
    state.setText(Listing.status(results, stale));
    state.setToolTipText(
        stale || results.isRough() ? "Press Run (F5) for full results of the scene as it is" : "");
    String folder = results.folder().toAbsolutePath().toString().replace("&", "&&");
    place.setText(folder);
    place.setToolTipText(folder);
    layout();
  }
}
