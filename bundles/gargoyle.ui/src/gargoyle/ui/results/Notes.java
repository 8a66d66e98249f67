package gargoyle.ui.results;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;

/** Warnings and assumptions. They are long sentences, so they wrap. */
public final class Notes {

  private final StyledText text;

  public Notes(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(8, 4, 8, 4);
    text.setLineSpacing(2);
    text.setWrapIndent(16);
    text.setAlwaysShowScrollBars(false);
    Menu menu = new Menu(text);
    Rows.item(menu, "&Copy", this::copy);
    Rows.item(menu, "Select &All", text::selectAll);
    text.setMenu(menu);
  }

  public StyledText control() {
    return text;
  }

  void set(List<String> warnings, List<String> assumptions) {
    set(List.of(), warnings, assumptions);
  }

  /** Shows these in place of any before, the gravest first. */
  public void set(List<String> errors, List<String> warnings, List<String> assumptions) {
    text.setText("");
    errors.forEach(error -> add("Error:", error));
    warnings.forEach(warning -> add("Warning:", warning));
    assumptions.forEach(assumption -> add("Assumed:", assumption));
  }

  /** Copies what is selected, or else all. */
  public void copy() {
    if (text.getSelectionCount() == 0) {
      text.selectAll();
    }
    text.copy();
  }

  private void add(String kind, String sentence) {
    text.append(text.getCharCount() > 0 ? text.getLineDelimiter() : "");
    int start = text.getCharCount();
    text.append(kind + " " + sentence);
    text.setStyleRange(new StyleRange(start, kind.length(), null, null, SWT.BOLD));
  }
}
