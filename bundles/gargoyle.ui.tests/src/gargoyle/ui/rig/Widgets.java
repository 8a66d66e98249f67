package gargoyle.ui.rig;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;

/** What SWT's widgets have in common without sharing a type. For the UI thread only. */
final class Widgets {

  private Widgets() {}

  /** The widget and all that is visible in it, depth first. */
  static Stream<Widget> under(Widget widget) {
    Stream<Widget> children =
        widget instanceof Composite composite
            ? Arrays.stream(composite.getChildren())
                .filter(Control::getVisible)
                .map(Widget.class::cast)
            : Stream.empty();
    return Stream.concat(
        Stream.of(widget),
        Stream.concat(Arrays.stream(items(widget)), children).flatMap(Widgets::under));
  }

  private static Widget[] items(Widget widget) {
    if (widget instanceof ToolBar bar) {
      return bar.getItems();
    } else if (widget instanceof Table table) {
      return table.getItems();
    } else if (widget instanceof Tree tree) {
      return tree.getItems();
    } else if (widget instanceof TreeItem item) {
      return item.getItems();
    } else if (widget instanceof CTabFolder folder) {
      return folder.getItems();
    } else if (widget instanceof Menu menu) {
      return menu.getItems();
    } else if (widget instanceof MenuItem item && item.getMenu() != null) {
      return item.getMenu().getItems();
    }
    return new Widget[0];
  }

  static boolean says(Widget widget, String text) {
    return text(widget).equals(text)
        || widget instanceof Text field && field.getMessage().equals(text);
  }

  /** The text as the user reads it. */
  static String text(Widget widget) {
    if (widget instanceof Text field) {
      return field.getText();
    } else if (widget instanceof Combo combo) {
      return combo.getText();
    } else if (widget instanceof Button button) {
      return plain(button.getText());
    } else if (widget instanceof Label label) {
      return plain(label.getText());
    } else if (widget instanceof CLabel label) {
      return plain(Objects.toString(label.getText(), ""));
    } else if (widget instanceof Group group) {
      return plain(group.getText());
    } else if (widget instanceof Link link) {
      return plain(link.getText().replaceAll("</?a\\b[^>]*>", ""));
    } else if (widget instanceof Item item) {
      boolean hasMnemonic = item instanceof ToolItem || item instanceof MenuItem;
      return hasMnemonic ? plain(item.getText().replaceAll("\t.*", "")) : item.getText();
    }
    return "";
  }

  private static String plain(String text) {
    return text.replaceAll("&(.)", "$1");
  }

  static String tip(Widget widget) {
    if (widget instanceof ToolItem item) {
      return Objects.toString(item.getToolTipText(), "");
    }
    return widget instanceof Control control ? Objects.toString(control.getToolTipText(), "") : "";
  }

  static void press(Button button) {
    if (has(button, SWT.RADIO)) {
      for (Control sibling : button.getParent().getChildren()) {
        if (sibling instanceof Button other && has(other, SWT.RADIO) && other.getSelection()) {
          other.setSelection(false);
          other.notifyListeners(SWT.Selection, new Event());
        }
      }
    }
    button.setSelection(!button.getSelection());
    button.notifyListeners(SWT.Selection, new Event());
  }

  static void press(ToolItem item) {
    if (has(item, SWT.RADIO)) {
      for (ToolItem other : item.getParent().getItems()) {
        if (has(other, SWT.RADIO) && other.getSelection()) {
          other.setSelection(false);
          other.notifyListeners(SWT.Selection, new Event());
        }
      }
    }
    item.setSelection(!item.getSelection());
    item.notifyListeners(SWT.Selection, new Event());
  }

  static void choose(Combo combo, String entry) {
    List<String> entries = List.of(combo.getItems());
    String chosen =
        entries.stream()
            .filter(entries.contains(entry) ? entry::equals : each -> each.startsWith(entry))
            .findFirst()
            .orElseThrow(() -> new AssertionError(entry + " is not among " + entries));
    combo.select(entries.indexOf(chosen));
    combo.notifyListeners(SWT.Selection, new Event());
  }

  private static boolean has(Widget widget, int style) {
    return (widget.getStyle() & style) != 0;
  }
}
