package gargoyle.ui.window;

import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Drags;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.contexts.IContextService;

/** Shapes the Eclipse workbench into ours. */
final class Advisor extends WorkbenchAdvisor {
  private final Desk desk;
  private final List<Path> files;

  Advisor(Desk desk, List<Path> files) {
    this.desk = desk;
    this.files = files;
  }

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    Window.setDefaultImages(Icon.product());
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return Layout.WELCOME;
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(
      IWorkbenchWindowConfigurer configurer) {
    return new WorkbenchWindowAdvisor(configurer) {
      @Override
      public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer bars) {
        return new Verbs(bars, desk);
      }

      @Override
      public void preWindowOpen() {
        configurer.setInitialSize(WindowSize.first());
        configurer.setTitle("Gargoyle");
        configurer.setShowCoolBar(true);
        configurer.setShowStatusLine(false);
        configurer.setShowPerspectiveBar(false);
      }

      @Override
      public void postWindowOpen() {
        IWorkbenchWindow window = configurer.getWindow();
        window.getShell().setImages(Icon.product());
        WindowSize.follow(window.getShell());
        window.getService(IContextService.class).activateContext("gargoyle.ui.keys");
        window.getPartService().addPartListener(new Front(configurer, desk));
        Drags.files(window.getShell(), new Opener(window, desk)::open);
      }
    };
  }

  @Override
  public void postStartup() {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    Opener opener = new Opener(window, desk);
    desk.host()
        .post(
            () -> {
              opener.offerRecovery();
              opener.open(files);
              if (window.getActivePage().getEditorReferences().length == 0) {
                opener.welcome();
              }
            });
  }

  @Override
  public void postShutdown() {
    if (!getWorkbenchConfigurer().emergencyClosing()) {
      desk.sessions().forEach(desk::close);
    }
  }

  /** A fault in one action must not take unsaved work along, nor pass unnoticed. */
  @Override
  public void eventLoopException(Throwable fault) {
    String message = Faults.explain(fault, desk.host());
    desk.active().ifPresent(session -> desk.host().post(() -> tell(session, message)));
  }

  /** The fault may lie in showing the message. */
  private static void tell(Session session, String message) {
    if (!session.message().equals(message)) {
      session.say(message);
    }
  }
}
