package gargoyle.ui.tree;

import gargoyle.model.edit.SceneItems;
import gargoyle.model.edit.Section;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ScenePackage;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** A scene's tree, under a filter and an Add button. */
public final class TreePane extends Composite {
  private final Session session;
  private final Text search;
  private final TreeViewer viewer;
  private final SceneLabels labels;
  private final SceneFilter filter;
  private Object[] expandedUnfiltered = {};
  private long revision;
  private List<Node> selection = List.of();
  private boolean following;

  /**
   * Shows a session.
   *
   * @param verbs fills the rest of the context menu
   * @param opened hears of a double click
   * @param opener hears of dropped files
   */
  public TreePane(
      Composite parent,
      Session session,
      IMenuListener verbs,
      Consumer<Node> opened,
      Consumer<List<Path>> opener) {
    super(parent, SWT.NONE);
    this.session = session;
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .spacing(2, 3)
        .extendedMargins(3, 0, 3, 0)
        .applyTo(this);
    search = new Text(this, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    search.setMessage("Filter");
    Forms.stretched(search);
    ToolBar bar = new ToolBar(this, SWT.FLAT | SWT.RIGHT);
    ToolItem add = new ToolItem(bar, SWT.PUSH);
    add.setImage(Icon.ADD.image());
    add.setText("Add");
    add.setToolTipText("Add an element to the scene");
    add.addListener(
        SWT.Selection,
        event -> {
          MenuManager menu = new MenuManager();
          new AddMenu(session).fill(menu);
          Popups.below(bar, menu);
        });
    viewer = new TreeViewer(this, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(1, 1)
        .applyTo(viewer.getControl());
    labels = new SceneLabels(session, viewer.getControl());
    filter = new SceneFilter(session.catalogue());
    fill();
    search.addListener(SWT.Modify, event -> refilter());
    viewer.addSelectionChangedListener(event -> chosen());
    viewer.addDoubleClickListener(
        event -> open(((IStructuredSelection) event.getSelection()).getFirstElement(), opened));
    Popups.attach(
        viewer.getControl(),
        menu -> {
          offerAdditions(menu);
          verbs.menuAboutToShow(menu);
        });
    TreeDrops.install(viewer, session, opener);
    Lifetime.listen(this, session.changed(), this::refresh);
    refresh();
  }

  private void fill() {
    SceneItems items = session.document().items();
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(new SceneContent(items));
    viewer.setLabelProvider(new DelegatingStyledCellLabelProvider(labels));
    viewer.setFilters(filter);
    viewer.setInput(items);
    Themes.follow(viewer.getControl(), viewer::refresh);
    // Materials have a view of their own.
    viewer.setExpandedElements(
        items.sections().stream()
            .filter(section -> section.holder() != ScenePackage.Literals.SCENE__MATERIALS)
            .toArray());
    revision = session.document().revision();
  }

  private void offerAdditions(IMenuManager menu) {
    MenuManager add = new MenuManager("&Add", Icon.ADD.descriptor(), null);
    if (viewer.getStructuredSelection().getFirstElement() instanceof Section section) {
      new AddMenu(session).fill(add, section);
    } else {
      new AddMenu(session).fill(add);
    }
    menu.add(add);
    menu.add(new Separator());
  }

  private void open(Object row, Consumer<Node> opened) {
    if (row instanceof Node node) {
      opened.accept(node);
    } else if (row != null) {
      viewer.setExpandedState(row, !viewer.getExpandedState(row));
    }
  }

  private void chosen() {
    if (!following) {
      List<Node> nodes =
          viewer.getStructuredSelection().stream()
              .filter(Node.class::isInstance)
              .map(Node.class::cast)
              .toList();
      if (session.isTyping()) {
        // Entering the value brings back the selection that it belongs to.
        ISelection rows = viewer.getSelection();
        session.finishTyping();
        quietly(() -> viewer.setSelection(rows));
      }
      selection = nodes;
      session.select(nodes);
    }
  }

  private void refresh() {
    boolean marked = labels.mark(session.findings());
    boolean edited = revision != session.document().revision();
    revision = session.document().revision();
    if (marked || edited) {
      quietly(viewer::refresh);
    }
    if (!selection.equals(session.selection())
        || edited && !List.of(viewer.getStructuredSelection().toArray()).containsAll(selection)) {
      selection = session.selection();
      if (!selection.stream().allMatch(filter::shows)) {
        search.setText("");
      }
      showSelection();
    }
  }

  private void showSelection() {
    quietly(() -> viewer.setSelection(new StructuredSelection(selection), true));
  }

  private void refilter() {
    if (!filter.isOn()) {
      expandedUnfiltered = viewer.getExpandedElements();
    }
    filter.setText(search.getText());
    quietly(
        () -> {
          viewer.refresh();
          if (filter.isOn()) {
            viewer.expandAll(true);
          } else {
            viewer.setExpandedElements(expandedUnfiltered);
          }
        });
    showSelection();
  }

  /** JFace reports its own changes of selection as if they were the user's. */
  private void quietly(Runnable change) {
    boolean was = following;
    following = true;
    try {
      change.run();
    } finally {
      following = was;
    }
  }

  /** Lets the user type a new name for the selected element. */
  public void rename() {
    session.finishTyping();
    Optional<NamedNode> node = new Edits(session).renameable();
    if (node.isPresent()) {
      search.setText("");
      showSelection();
      Renamer.open(viewer.getTree().getSelection()[0], session, node.get());
    }
  }

  /** Puts the cursor in the filter. */
  public void find() {
    search.setFocus();
    search.selectAll();
  }

  @Override
  public boolean setFocus() {
    return viewer.getControl().setFocus();
  }
}
