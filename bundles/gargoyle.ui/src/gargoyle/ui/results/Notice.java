package gargoyle.ui.results;

import gargoyle.ui.widgets.Popups;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A sentence in the middle of a place that has nothing else to show. */
final class Notice extends Composite {

  private final Label label;

  Notice(Composite parent) {
    super(parent, SWT.NONE);
    setLayout(new GridLayout());
    label = new Label(this, SWT.WRAP | SWT.CENTER);
    label.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, true));
  }

  void say(String sentence) {
    label.setText(Popups.literal(sentence));
    layout();
  }
}
