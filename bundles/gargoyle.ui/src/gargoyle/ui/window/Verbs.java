package gargoyle.ui.window;

import gargoyle.labs.BundleFolder;
import gargoyle.ui.bundles.BundlesDialog;
import gargoyle.ui.bundles.Restart;
import gargoyle.ui.climate.ClimateView;
import gargoyle.ui.editor.FilmVerbs;
import gargoyle.ui.editor.SceneEditor;
import gargoyle.ui.editor.StageVerbs;
import gargoyle.ui.export.Export;
import gargoyle.ui.export.PackDialog;
import gargoyle.ui.importing.IfcConvertDialog;
import gargoyle.ui.importing.ReviewDialog;
import gargoyle.ui.look.AboutDialog;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.materials.MaterialsView;
import gargoyle.ui.problems.ProblemsView;
import gargoyle.ui.properties.Field;
import gargoyle.ui.properties.PropertiesView;
import gargoyle.ui.results.ResultsView;
import gargoyle.ui.results.StudyView;
import gargoyle.ui.results.VerdictsView;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.tree.AddMenu;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;

/** The window's menus and tool bar. */
public final class Verbs extends ActionBarAdvisor {
  private final Desk desk;
  private final IWorkbenchWindow window;
  private final Opener opener;
  private final EditVerbs edit;
  private final StageVerbs stage;
  private final List<Verb> all = new ArrayList<>();
  private List<Verb> opening;
  private List<Verb> running;
  private Verb save;

  Verbs(IActionBarConfigurer configurer, Desk desk) {
    super(configurer);
    this.desk = desk;
    window = configurer.getWindowConfigurer().getWindow();
    opener = new Opener(window, desk);
    edit = new EditVerbs(window, desk);
    stage = new StageVerbs(() -> Front.editor(window).map(SceneEditor::stage));
  }

  /** Those of a window. */
  public static Verbs of(IWorkbenchWindow window) {
    return (Verbs) window.getShell().getDisplay().getData(Verbs.class.getName());
  }

  public EditVerbs edit() {
    return edit;
  }

  @Override
  protected void makeActions(IWorkbenchWindow of) {
    opening =
        List.of(
            new Verb("New Scene from &Model…", opener::newFromModel)
                .icon(Icon.NEW_FROM_MODEL)
                .command("gargoyle.ui.newFromModel"),
            new Verb("&New Scene", opener::newScene).icon(Icon.NEW).command("gargoyle.ui.newScene"),
            new Verb("&Open…", opener::open).icon(Icon.OPEN).command("gargoyle.ui.open"));
    save =
        onEditor("&Save", editor -> editor.doSave(new NullProgressMonitor()))
            .when(
                () ->
                    desk.active()
                        .filter(each -> each.isDirty() || !each.document().isNamed())
                        .isPresent())
            .icon(Icon.SAVE)
            .command(IWorkbenchCommandConstants.FILE_SAVE);
    running =
        List.of(
            run("&Draft", true)
                .icon(Icon.DRAFT)
                .tip("Draft: a coarse run that answers in seconds")
                .command("gargoyle.ui.draft"),
            run("&Run", false)
                .icon(Icon.RUN)
                .tip("Run at full quality, and write pictures, maps and glTF")
                .command("gargoyle.ui.run"),
            new Verb("&Stop", () -> desk.active().ifPresent(session -> session.runs().stop()))
                .when(() -> desk.active().flatMap(session -> session.runs().task()).isPresent())
                .icon(Icon.STOP)
                .command("gargoyle.ui.stop"));
    Display display = Display.getCurrent();
    display.setData(Verbs.class.getName(), this);
    desk.changed().listen(this::refresh);
    // Cut, Copy and Paste go by the focus, which has not moved yet when it says so.
    display.addFilter(SWT.FocusIn, event -> desk.host().post(this::refresh));
  }

  private void refresh() {
    if (!window.isClosing()) {
      all.forEach(Verb::refresh);
    }
  }

  private Verb onEditor(String text, Consumer<SceneEditor> action) {
    return new Verb(text, () -> Front.editor(window).ifPresent(action))
        .when(() -> desk.active().isPresent());
  }

  private Verb run(String text, boolean rough) {
    return new Verb(
            text,
            () ->
                desk.active()
                    .filter(session -> mayStart(session, rough))
                    .ifPresent(session -> session.runs().start(rough)))
        .when(() -> desk.active().filter(session -> session.runs().task().isEmpty()).isPresent());
  }

  private Verb study(String text, boolean rough) {
    return new Verb(text, () -> study(rough))
        .when(
            () ->
                desk.active()
                    .filter(
                        each -> each.runs().task().isEmpty() && !each.scene().getStudy().isEmpty())
                    .isPresent());
  }

  /** Runs the study of the scene that is in front. */
  public void study(boolean rough) {
    desk.active()
        .filter(session -> mayStart(session, rough))
        .ifPresent(session -> StudyView.start(window.getActivePage(), session, rough));
  }

  private boolean mayStart(Session session, boolean rough) {
    if (!session.finishTyping()) {
      session.say("The value that you typed was refused, so nothing was run.");
    } else if (session.hasErrors()) {
      session.say("The scene cannot run until its errors are mended.");
      Popups.showView(window.getActivePage(), ProblemsView.ID, IWorkbenchPage.VIEW_VISIBLE);
    } else {
      return rough || session.document().isNamed() || mayRunUnnamed();
    }
    return false;
  }

  private boolean mayRunUnnamed() {
    int answer =
        Popups.ask(
            "Keep the results?",
            "Results are kept beside the scene's file, and this scene has none yet. Without one"
                + " they last only until it is closed.",
            "Save and run…",
            "Just run",
            "Cancel");
    return answer == 1 || answer == 0 && Front.editor(window).orElseThrow().askAndSave();
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    bar.add(fileMenu());
    MenuManager editing = new MenuManager("&Edit");
    edit.groups().forEach(group -> addGroup(editing, group));
    editing.add(
        known(
            onEditor(
                "Review &Materials…",
                editor -> ReviewDialog.offer(window.getShell(), editor.session()))));
    bar.add(editing);
    bar.add(
        changing(
            "&Add", menu -> desk.active().ifPresent(session -> new AddMenu(session).fill(menu))));
    bar.add(viewMenu());
    MenuManager run = new MenuManager("&Run");
    addGroup(run, running);
    addGroup(
        run,
        List.of(
            study("Dr&aft Study", true).command("gargoyle.ui.draftStudy"),
            study("Run St&udy", false).icon(Icon.STUDY).command("gargoyle.ui.study")));
    bar.add(run);
    MenuManager help = new MenuManager("&Help");
    help.add(new Verb("&Welcome", opener::welcome).icon(Icon.HOME));
    help.add(new Verb("&Keys and Mouse", () -> new KeysDialog(window.getShell(), all).open()));
    help.add(new Verb("Set Up &IfcConvert…", this::setUpIfcConvert));
    help.add(new Verb("&Bundles…", this::manageBundles));
    help.add(new Separator());
    addGroup(
        help,
        List.of(
            new Verb("&About Gargoyle", () -> new AboutDialog(window.getShell()).open())
                .command(IWorkbenchCommandConstants.HELP_ABOUT)));
    bar.add(help);
  }

  private void setUpIfcConvert() {
    if (new IfcConvertDialog(window.getShell()).ask()) {
      desk.active().ifPresent(Session::check);
    }
  }

  private void manageBundles() {
    if (new BundlesDialog(window.getShell(), BundleFolder.ofUser()).ask()) {
      Restart.request(desk);
    }
  }

  private MenuManager fileMenu() {
    MenuManager file = new MenuManager("&File");
    opening.forEach(verb -> file.add(known(verb)));
    file.add(
        changing(
            "Open &Recent",
            menu ->
                desk.recent()
                    .all()
                    .forEach(
                        each -> menu.add(Verb.named(each.toString(), () -> opener.open(each))))));
    file.add(
        known(
            onEditor("Choose a &Weather File…", editor -> opener.chooseWeather())
                .icon(Icon.SITE)
                .command("gargoyle.ui.weather")));
    file.add(new Separator());
    addGroup(
        file,
        List.of(
            save,
            onEditor("Save &As…", SceneEditor::doSaveAs).command("gargoyle.ui.saveAs"),
            onEditor("&Close", editor -> window.getActivePage().closeEditor(editor, true))
                .command(IWorkbenchCommandConstants.FILE_CLOSE)));
    addGroup(
        file,
        List.of(
            export("Export &Picture…", Export.PICTURE)
                .icon(Icon.EXPORT)
                .command("gargoyle.ui.exportPicture"),
            export("Export &Film…", Export.FILM).command("gargoyle.ui.exportFilm"),
            export("Export Map&s…", Export.MAPS).command("gargoyle.ui.exportMaps"),
            export("Export &glTF…", Export.MODEL).command("gargoyle.ui.exportModel"),
            onEditor(
                    "Pac&k for a Colleague…",
                    editor -> new PackDialog(window.getShell(), editor.session()).open())
                .when(
                    () -> desk.active().filter(each -> each.runs().task().isEmpty()).isPresent())));
    addGroup(
        file,
        List.of(
            new Verb("&Quit", window.getWorkbench()::close)
                .command(IWorkbenchCommandConstants.FILE_EXIT)));
    return file;
  }

  private Verb export(String text, Export export) {
    return onEditor(
            text,
            editor -> export.offer(window.getShell(), editor.session(), editor.stage()::asView))
        .when(() -> desk.active().filter(export::isPossible).isPresent());
  }

  private MenuManager viewMenu() {
    MenuManager view = new MenuManager("&View");
    view.add(changing("&Look From", stage::fillSides));
    addGroup(view, stage.all());
    addGroup(view, new FilmVerbs(desk::active).all());
    view.add(show("Pr&operties", PropertiesView.ID, Icon.PROPERTIES));
    view.add(show("&Materials", MaterialsView.ID, Icon.MATERIAL));
    view.add(show("&Climate", ClimateView.ID, Icon.SITE));
    view.add(show("&Results", ResultsView.ID, Icon.RESULTS));
    view.add(show("&Verdicts", VerdictsView.ID, Icon.VERDICTS));
    view.add(show("St&udy", StudyView.ID, Icon.STUDY));
    view.add(show("Pro&blems", ProblemsView.ID, Icon.PROBLEMS));
    view.add(
        known(onEditor("R&eset the Layout", editor -> window.getActivePage().resetPerspective())));
    view.add(new Separator());
    view.add(
        changing(
            "&Theme",
            menu -> {
              for (Themes.Choice choice : Themes.Choice.values()) {
                String text = Field.words(choice.name().toLowerCase(Locale.ROOT));
                menu.add(
                    Verb.toggle(text, () -> Themes.chosen() == choice, () -> Themes.choose(choice))
                        .refresh());
              }
            }));
    return view;
  }

  private Verb show(String text, String id, Icon icon) {
    return known(
        onEditor(
                text,
                editor -> Popups.showView(window.getActivePage(), id, IWorkbenchPage.VIEW_ACTIVATE))
            .icon(icon));
  }

  /** A menu that is filled each time that it opens. An empty one could not open again. */
  private static MenuManager changing(String text, IMenuListener fill) {
    MenuManager menu = new MenuManager(text);
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(
        manager -> {
          fill.menuAboutToShow(manager);
          if (manager.isEmpty()) {
            manager.add(new Verb("(none)", () -> {}).when(() -> false).refresh());
          }
        });
    return menu;
  }

  private void addGroup(IMenuManager menu, List<Verb> group) {
    group.forEach(verb -> menu.add(known(verb)));
    menu.add(new Separator());
  }

  /** Keeps a verb up to date, and lets its command's keys reach it. */
  private Verb known(Verb verb) {
    if (!all.contains(verb)) {
      all.add(verb.refresh());
      if (verb.getId() != null) {
        register(verb);
      }
    }
    return verb;
  }

  @Override
  protected void fillCoolBar(ICoolBarManager bar) {
    ToolBarManager tools = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    List.of(opening.get(0), opening.get(2), save).forEach(tools::add);
    tools.add(new Separator());
    edit.groups().get(0).forEach(tools::add);
    tools.add(new Separator());
    for (Verb verb : running) {
      ActionContributionItem item = new ActionContributionItem(verb);
      item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
      tools.add(item);
    }
    bar.add(new ToolBarContributionItem(tools, "gargoyle.ui.tools"));
  }
}
