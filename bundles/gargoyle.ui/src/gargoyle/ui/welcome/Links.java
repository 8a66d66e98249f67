package gargoyle.ui.welcome;

import gargoyle.ui.look.Themes;
import gargoyle.ui.widgets.Popups;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;

/** Links whose text may come from a file's name. */
final class Links {

  private Links() {}

  static Link to(Composite parent, String text, Runnable action) {
    Link link = new Link(parent, SWT.NONE);
    // A link has no escape for its own tags, so a word joiner breaks them up unseen.
    link.setText("<a>" + Popups.literal(text).replace("<", "<\u2060") + "</a>");
    link.addListener(SWT.Selection, event -> action.run());
    Themes.follow(link, () -> link.setLinkForeground(Themes.accent(link)));
    return link;
  }
}
