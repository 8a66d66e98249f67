package gargoyle.ui.look;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Control;

/** Type for headings, made from the desktop's own font. */
public final class Fonts {

  private Fonts() {}

  /** Makes a control's text bold, and so many points larger. The font goes with the control. */
  public static <T extends Control> T heading(T control, int larger) {
    Font font =
        FontDescriptor.createFrom(control.getFont())
            .setStyle(SWT.BOLD)
            .increaseHeight(larger)
            .createFont(control.getDisplay());
    control.setFont(font);
    control.addDisposeListener(event -> font.dispose());
    return control;
  }
}
