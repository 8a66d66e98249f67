package gargoyle.ui.window;

import gargoyle.geometry.Vec3;
import gargoyle.ui.editor.SceneEditor;
import gargoyle.ui.properties.PropertiesPane;
import gargoyle.ui.rig.Blank;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.viewport.Viewport;
import gargoyle.ui.welcome.WelcomePane;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;

/** Uses the real window as a person would: through its menus, its tree and its form. */
final class Driver {
  private Driver() {}

  static Shell shell() {
    return Ui.call(() -> RunningWorkbench.window().getShell());
  }

  static Desk desk() {
    return Ui.call(() -> RunningWorkbench.window().getService(Desk.class));
  }

  static Opener opener() {
    return new Opener(RunningWorkbench.window(), desk());
  }

  static SceneEditor editor() {
    return Ui.awaitValue("a scene in front", () -> Front.editor(RunningWorkbench.window()));
  }

  static Session session() {
    return editor().session();
  }

  static void open(Path file) {
    Ui.run(() -> opener().open(file));
    settle();
  }

  static void settle() {
    Ui.await(
        "the scene to settle", () -> session().isSettled() && session().runs().task().isEmpty());
  }

  /** Closes every scene, and leaves a {@link Blank} tab. */
  static void closeAll() {
    Ui.run(
        () -> {
          IWorkbenchPage page = RunningWorkbench.window().getActivePage();
          IEditorPart blank = Blank.open(page);
          page.closeEditors(
              Stream.of(page.getEditorReferences())
                  .filter(each -> each.getEditor(false) != blank)
                  .toArray(IEditorReference[]::new),
              false);
        });
    Ui.await("the scenes to close", () -> desk().sessions().isEmpty());
  }

  /** Closes every tab, which brings the welcome page back. */
  static void goHome() {
    Ui.run(() -> RunningWorkbench.window().getActivePage().closeAllEditors(false));
    Ui.find(shell(), WelcomePane.class);
  }

  /** Chooses from the menu bar. Each text is the start of an entry. */
  static void menu(String... path) {
    MenuItem item = Ui.awaitValue("the menu entry " + List.of(path), () -> entry(path));
    Ui.start(
        () -> {
          item.setSelection(!item.getSelection());
          item.notifyListeners(SWT.Selection, new Event());
        });
    Ui.run(() -> {});
  }

  private static Optional<MenuItem> entry(String... path) {
    Optional<MenuItem> item = Optional.empty();
    for (String text : path) {
      Menu menu = item.map(MenuItem::getMenu).orElse(shell().getMenuBar());
      menu.notifyListeners(SWT.Show, new Event());
      item =
          Stream.of(menu.getItems())
              .filter(each -> each.getText().replace("&", "").startsWith(text))
              .findFirst();
      if (item.isEmpty()) {
        break;
      }
    }
    return item.filter(MenuItem::isEnabled);
  }

  /** The tree's visible rows, without what follows their names. */
  static List<String> rows() {
    return Ui.call(
        () ->
            Ui.all(editor().tree(), TreeItem.class).stream()
                .map(Driver::name)
                .filter(name -> !name.isEmpty())
                .toList());
  }

  private static String name(TreeItem item) {
    return item.getText().replaceFirst("  .*", "");
  }

  static TreeItem row(String name) {
    return Ui.find(editor().tree(), TreeItem.class, name, item -> name(item).equals(name));
  }

  static void select(String... names) {
    TreeItem[] items = Stream.of(names).map(Driver::row).toArray(TreeItem[]::new);
    Ui.run(
        () -> {
          Tree tree = items[0].getParent();
          tree.setFocus();
          tree.setSelection(items);
          Event event = new Event();
          event.item = items[0];
          tree.notifyListeners(SWT.Selection, event);
        });
  }

  static List<String> selected() {
    return Ui.call(
        () ->
            Stream.of(Ui.find(editor().tree(), Tree.class).getSelection())
                .map(Driver::name)
                .toList());
  }

  static PropertiesPane form() {
    return Ui.find(shell(), PropertiesPane.class);
  }

  /** The form's widgets of a class for one field. */
  static <C extends Control> List<C> field(Class<C> type, String name) {
    return Ui.awaitValue(
        "the field " + name,
        () ->
            Optional.of(
                    Ui.all(form(), type).stream()
                        .filter(each -> name.equals(each.getData("gargoyle.field")))
                        .toList())
                .filter(found -> !found.isEmpty()));
  }

  static Text box(String name) {
    return field(Text.class, name).get(0);
  }

  static String text(Text box) {
    return Ui.call(box::getText);
  }

  static void awaitText(Widget parent, String part) {
    Ui.await(part, () -> Ui.texts(parent).stream().anyMatch(text -> text.contains(part)));
  }

  /** Clicks where a point of the scene is in the viewport. */
  static void click(Vec3 position) {
    Viewport viewport = editor().stage().viewport();
    Ui.run(
        () -> {
          Point at = viewport.locate(position).orElseThrow();
          for (int type : List.of(SWT.MouseDown, SWT.MouseUp)) {
            Event event = new Event();
            event.button = 1;
            event.count = 1;
            event.x = at.x;
            event.y = at.y;
            viewport.notifyListeners(type, event);
          }
        });
  }
}
