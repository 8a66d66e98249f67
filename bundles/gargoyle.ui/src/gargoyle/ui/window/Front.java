package gargoyle.ui.window;

import gargoyle.ui.editor.SceneEditor;
import gargoyle.ui.session.Desk;
import java.util.Optional;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;

/** Keeps the desk, the layout and the window's title in step with the editor that is in front. */
final class Front implements IPartListener2 {
  private final IWorkbenchWindowConfigurer configurer;
  private final Desk desk;

  Front(IWorkbenchWindowConfigurer configurer, Desk desk) {
    this.configurer = configurer;
    this.desk = desk;
    desk.changed().listen(this::retitle);
  }

  /** The scene editor that is in front in a window. */
  static Optional<SceneEditor> editor(IWorkbenchWindow window) {
    IWorkbenchPage page = window.getActivePage();
    return page != null
            && page.getActiveEditor() instanceof SceneEditor editor
            && editor.stage() != null
            && !editor.stage().isDisposed()
        ? Optional.of(editor)
        : Optional.empty();
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    follow();
  }

  @Override
  public void partBroughtToTop(IWorkbenchPartReference part) {
    follow();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    desk.host().post(this::follow);
  }

  private void follow() {
    if (isOpen()) {
      desk.activate(editor(configurer.getWindow()).map(SceneEditor::session));
      // The workbench is in the middle of its own change.
      desk.host().post(this::arrange);
    }
  }

  private void arrange() {
    if (isOpen()) {
      IWorkbenchWindow window = configurer.getWindow();
      if (window.getActivePage().getEditorReferences().length == 0) {
        new Opener(window, desk).welcome();
      }
      Layout.show(window, !(window.getActivePage().getActiveEditor() instanceof WelcomeEditor));
    }
  }

  private boolean isOpen() {
    IWorkbenchWindow window = configurer.getWindow();
    return !window.isClosing()
        && !window.getWorkbench().isClosing()
        && window.getActivePage() != null;
  }

  private void retitle() {
    String title =
        desk.active().map(session -> session.document().title() + " – ").orElse("") + "Gargoyle";
    if (isOpen() && !title.equals(configurer.getTitle())) {
      configurer.setTitle(title);
    }
  }
}
