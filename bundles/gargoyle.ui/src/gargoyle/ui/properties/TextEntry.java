package gargoyle.ui.properties;

import gargoyle.model.SceneFiles;
import gargoyle.ui.look.Icon;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;

/** A box for a number or a text, with a picker beside it for a colour, a file or a suggestion. */
final class TextEntry extends Entry {
  private static final int SWATCH = 16;

  private final Text box;
  private Optional<ToolItem> swatch = Optional.empty();
  private Optional<RGB> colour = Optional.empty();

  TextEntry(Row row, Composite parent) {
    super(row);
    box = Forms.stretched(new Text(parent, SWT.BORDER));
    acceptTyping(box, this::commit);
    Field field = binding().field();
    if (field.form() == Field.Form.COLOUR) {
      swatch =
          Optional.of(row.button(SWT.PUSH, Icon.APPEARANCE, "Choose a colour", this::pickColour));
      swatch.get().addListener(SWT.Dispose, event -> paintSwatch(Optional.empty()));
    } else if (field.form() == Field.Form.FILE) {
      row.button(SWT.PUSH, Icon.BROWSE, "Choose a file", this::pickFile);
    } else if (!field.choices().isEmpty()) {
      row.button(SWT.PUSH, Icon.BROWSE, "Choose from the scene's names", this::suggest);
    }
  }

  private void commit() {
    String text = written(box.getText());
    binding().set(old -> text);
  }

  private void enter(String text) {
    row().abandon();
    row().attempt(() -> binding().set(old -> text));
  }

  private void pickColour() {
    ColorDialog dialog = new ColorDialog(box.getShell());
    dialog.setText(binding().field().label());
    colour.ifPresent(dialog::setRGB);
    RGB chosen = dialog.open();
    if (chosen != null && !box.isDisposed()) {
      enter(String.format(Locale.ROOT, "#%02x%02x%02x", chosen.red, chosen.green, chosen.blue));
    }
  }

  private void pickFile() {
    Path scene = binding().session().document().file();
    FileDialog dialog = new FileDialog(box.getShell(), SWT.OPEN);
    dialog.setText("Choose a file");
    dialog.setFilterPath(scene.getParent().toString());
    String chosen = dialog.open();
    if (chosen != null && !box.isDisposed()) {
      enter(SceneFiles.relative(scene, Path.of(chosen)));
    }
  }

  private void suggest() {
    MenuManager menu = new MenuManager();
    for (Field.Choice choice : binding().field().choices()) {
      menu.add(Verb.named(choice.label(), () -> enter(choice.value())));
    }
    Popups.below(box, menu);
  }

  @Override
  void show() {
    Optional<String> value = binding().value();
    setText(box, value.orElse(""));
    box.setMessage(value.isEmpty() ? MIXED : "not set");
    if (swatch.isPresent()) {
      paintSwatch(value.filter(text -> text.matches("#\\p{XDigit}{6}")).map(TextEntry::rgb));
    }
  }

  private static RGB rgb(String hex) {
    int bits = Integer.parseInt(hex.substring(1), 16);
    return new RGB(bits >> 16, bits >> 8 & 0xff, bits & 0xff);
  }

  private void paintSwatch(Optional<RGB> next) {
    if (!next.equals(colour)) {
      ToolItem item = swatch.orElseThrow();
      Image old = item.getImage();
      item.setImage(next.map(this::square).orElseGet(Icon.APPEARANCE::image));
      if (colour.isPresent()) {
        old.dispose();
      }
      colour = next;
    }
  }

  private Image square(RGB fill) {
    return new Image(
        Display.getCurrent(),
        (gc, width, height) -> {
          gc.setBackground(new Color(fill));
          gc.fillRectangle(0, 0, width, height);
          gc.setForeground(new Color(128, 128, 128));
          gc.drawRectangle(0, 0, width - 1, height - 1);
        },
        SWATCH,
        SWATCH);
  }

  @Override
  Control first() {
    return box;
  }
}
