package gargoyle.ui.window;

import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.ui.document.SceneDocument;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.materials.LibraryVerbs;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.tree.TreePane;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;

/**
 * The Edit menu. Its first verbs act on a text box if that has the focus, and else on the scene.
 */
public final class EditVerbs {
  private final IWorkbenchWindow window;
  private final Desk desk;
  private final List<Verb> history;
  private final List<Verb> clipboard;
  private final List<Verb> elements;
  private final Verb find;

  EditVerbs(IWorkbenchWindow window, Desk desk) {
    this.window = window;
    this.desk = desk;
    history =
        List.of(
            step("&Undo", SceneDocument::undoable, Session::undo)
                .when(
                    () ->
                        desk.active()
                            .filter(
                                each -> each.document().undoable().isPresent() || each.isTyping())
                            .isPresent())
                .icon(Icon.UNDO)
                .command(IWorkbenchCommandConstants.EDIT_UNDO),
            step("&Redo", SceneDocument::redoable, Session::redo)
                .icon(Icon.REDO)
                .command(IWorkbenchCommandConstants.EDIT_REDO));
    Predicate<Edits> any = edits -> !edits.removable().isEmpty();
    clipboard =
        List.of(
            either("Cu&t", Text::cut, any, edits -> desk.setCopied(edits.cut()))
                .command(IWorkbenchCommandConstants.EDIT_CUT),
            new Verb("&Copy", this::copy)
                .when(
                    () ->
                        focused(Text.class).isPresent()
                            || isInList()
                            || edits().filter(any).isPresent())
                .command(IWorkbenchCommandConstants.EDIT_COPY),
            either(
                    "&Paste",
                    Text::paste,
                    edits -> desk.copied().filter(edits::canPaste).isPresent(),
                    edits -> edits.paste(desk.copied().orElseThrow()))
                .command(IWorkbenchCommandConstants.EDIT_PASTE),
            onScene("Dupl&icate", any, Edits::duplicate).command("gargoyle.ui.duplicate"),
            onScene(
                    "&Delete",
                    any.and(edits -> focused(Text.class).isEmpty() && !isInList()),
                    Edits::delete)
                .command(IWorkbenchCommandConstants.EDIT_DELETE));
    elements =
        List.of(
            onScene(
                    "Re&name",
                    edits -> edits.renameable().isPresent(),
                    edits -> inTree(TreePane::rename))
                .command(IWorkbenchCommandConstants.FILE_RENAME),
            onScene("Switch &Off", edits -> !edits.switchable().isEmpty(), Edits::toggle)
                .labelled(
                    () -> edits().filter(Edits::isOff).isPresent() ? "Switch &On" : "Switch &Off")
                .command("gargoyle.ui.switch"),
            onScene("&Group", Edits::canGroup, Edits::group).command("gargoyle.ui.group"),
            shift("Move U&p", false).command("gargoyle.ui.moveUp"),
            shift("Move Do&wn", true).command("gargoyle.ui.moveDown"));
    find =
        onScene("&Filter", edits -> true, edits -> inTree(TreePane::find))
            .command("gargoyle.ui.filter");
  }

  /** The menu's groups. */
  List<List<Verb>> groups() {
    return List.of(history, clipboard, elements, List.of(find));
  }

  /** Adds what acts on the selected elements. */
  public void fillContextMenu(IMenuManager menu) {
    List<Node> selection = desk.active().map(Session::selection).orElse(List.of());
    if (selection.size() == 1 && selection.get(0) instanceof MaterialNode material) {
      menu.add(new LibraryVerbs(desk).saving(material));
      menu.add(new Separator());
    }
    for (List<Verb> group : List.of(clipboard, elements)) {
      group.forEach(verb -> menu.add(verb.refresh()));
      menu.add(new Separator());
    }
  }

  private Verb step(
      String text, Function<SceneDocument, Optional<String>> next, Consumer<Session> take) {
    Supplier<Optional<String>> label = () -> desk.active().map(Session::document).flatMap(next);
    return new Verb(text, () -> desk.active().ifPresent(take))
        .when(() -> label.get().isPresent())
        .labelled(() -> text + label.get().map(each -> " " + Popups.literal(each)).orElse(""));
  }

  private Verb shift(String text, boolean down) {
    return onScene(
        text,
        edits -> edits.step(down).isPresent(),
        edits -> edits.move(edits.removable(), edits.step(down).orElseThrow()));
  }

  private Verb onScene(String text, Predicate<Edits> possible, Consumer<Edits> action) {
    return new Verb(text, () -> edits().ifPresent(action))
        .when(() -> edits().filter(possible).isPresent());
  }

  private Verb either(
      String text, Consumer<Text> inText, Predicate<Edits> possible, Consumer<Edits> action) {
    return new Verb(
            text,
            () -> focused(Text.class).ifPresentOrElse(inText, () -> edits().ifPresent(action)))
        .when(
            () ->
                focused(Text.class).isPresent()
                    || !isInList() && edits().filter(possible).isPresent());
  }

  private void copy() {
    if (focused(Text.class).isPresent()) {
      focused(Text.class).get().copy();
    } else if (isInList()) {
      focused(OwnSelection.class).get().copy();
    } else {
      edits().map(Edits::copy).ifPresent(desk::setCopied);
    }
  }

  private static boolean isInList() {
    return focused(OwnSelection.class).isPresent();
  }

  /** The control that has the focus, or the nearest around it, of a class. */
  private static <C> Optional<C> focused(Class<C> type) {
    return Stream.iterate(
            Display.getCurrent().getFocusControl(), Objects::nonNull, Control::getParent)
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  private void inTree(Consumer<TreePane> action) {
    Front.editor(window)
        .ifPresent(
            editor -> {
              window.getActivePage().activate(editor);
              action.accept(editor.tree());
            });
  }

  private Optional<Edits> edits() {
    return desk.active().map(Edits::new);
  }
}
