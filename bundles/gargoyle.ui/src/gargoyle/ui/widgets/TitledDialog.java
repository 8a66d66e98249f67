package gargoyle.ui.widgets;

import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** A dialog with a title, and buttons in our own words. */
public abstract class TitledDialog extends Dialog {

  private final String title;
  private final Optional<String> accept;

  /** One that asks nothing, and has only Close. */
  protected TitledDialog(Shell parent, String title) {
    this(parent, title, Optional.empty());
  }

  /** One with Cancel, and a button that says what accepting does. */
  protected TitledDialog(Shell parent, String title, String accept) {
    this(parent, title, Optional.of(accept));
  }

  private TitledDialog(Shell parent, String title, Optional<String> accept) {
    super(parent);
    this.title = title;
    this.accept = accept;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText(title);
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, accept.orElse("Close"), true);
    if (accept.isPresent()) {
      createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }
  }
}
