package gargoyle.ui.widgets;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Dragging values within the window, and files into it. */
public final class Drags {
  private Drags() {}

  /** All that a drop target of ours may be offered. */
  public static Transfer[] transfers() {
    return new Transfer[] {LocalSelectionTransfer.getTransfer(), FileTransfer.getInstance()};
  }

  /** Lets a value be dragged from a control, when there is one. */
  public static void source(Control control, int operations, Supplier<Optional<?>> value) {
    LocalSelectionTransfer transfer = LocalSelectionTransfer.getTransfer();
    DragSource source = new DragSource(control, operations);
    source.setTransfer(transfer);
    source.addListener(
        DND.DragStart,
        event -> {
          Optional<?> dragged = value.get();
          event.doit = dragged.isPresent();
          transfer.setSelection(dragged.map(StructuredSelection::new).orElse(null));
        });
    source.addListener(DND.DragEnd, event -> transfer.setSelection(null));
  }

  /** The value that is being dragged, if it is of a type. */
  public static <T> Optional<T> carried(Class<T> type) {
    return LocalSelectionTransfer.getTransfer().getSelection()
            instanceof IStructuredSelection selection
        ? Optional.ofNullable(selection.getFirstElement()).filter(type::isInstance).map(type::cast)
        : Optional.empty();
  }

  /** Acts on a drop once it has ended. A dialog that opened within it would hold the pointer. */
  public static void afterwards(Runnable action) {
    Display.getCurrent().asyncExec(() -> Popups.guard(action));
  }

  /** Lets files be dropped on a control. */
  public static void files(Control control, Consumer<List<Path>> opener) {
    target(control, opener, point -> false, point -> {});
  }

  /**
   * Lets files be dropped on a control, and values too.
   *
   * @param accepts says whether what is {@link #carried} can be dropped at a point of the control
   * @param dropped hears where it was
   */
  public static void target(
      Control control,
      Consumer<List<Path>> opener,
      Predicate<Point> accepts,
      Consumer<Point> dropped) {
    if (control.getData(DND.DROP_TARGET_KEY) instanceof DropTarget old) {
      old.dispose();
    }
    DropTarget target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(transfers());
    target.addDropListener(
        new DropTargetAdapter() {
          @Override
          public void dragEnter(DropTargetEvent event) {
            dragOver(event);
          }

          @Override
          public void dragOperationChanged(DropTargetEvent event) {
            dragOver(event);
          }

          @Override
          public void dragOver(DropTargetEvent event) {
            boolean isFile = FileTransfer.getInstance().isSupportedType(event.currentDataType);
            event.detail =
                isFile || accepts.test(control.toControl(event.x, event.y))
                    ? DND.DROP_COPY
                    : DND.DROP_NONE;
          }

          @Override
          public void drop(DropTargetEvent event) {
            if (event.data instanceof String[] files) {
              afterwards(() -> opener.accept(Stream.of(files).map(Path::of).toList()));
            } else {
              dropped.accept(control.toControl(event.x, event.y));
            }
          }
        });
  }
}
