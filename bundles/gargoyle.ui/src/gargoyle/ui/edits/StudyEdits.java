package gargoyle.ui.edits;

import gargoyle.model.Nodes;
import gargoyle.model.edit.Arrangement;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.OptionNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SweepNode;
import gargoyle.study.cases.Numbers;
import gargoyle.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts one value of an element into the scene's study. */
public final class StudyEdits {

  private final Session session;
  private final String address;
  private final String name;
  private final String value;

  private StudyEdits(Session session, String address, String name, String value) {
    this.session = session;
    this.address = address;
    this.name = name;
    this.value = value;
  }

  /**
   * Empty for what a study cannot vary, such as a name or a value of an element with no name.
   *
   * @param value as it stands
   */
  public static Optional<StudyEdits> of(Session session, Node node, String field, String value) {
    boolean lodges = node instanceof PropertiesNode || node instanceof RendererNode;
    Node named = lodges ? (Node) node.eContainer() : node;
    String section =
        node instanceof PropertiesNode group
            ? group.getType() + "."
            : node instanceof RendererNode ? "renderer." : "";
    List<String> known = session.document().draft().variables();
    return Stream.of(Nodes.name(named), Nodes.tag(named) + ":" + Nodes.name(named))
        .flatMap(start -> Stream.of(start + "." + section + field, start + "." + field))
        .filter(known::contains)
        .findFirst()
        .map(address -> new StudyEdits(session, address, field.replace('-', ' '), value));
  }

  /** The scene's options. */
  public List<OptionNode> options() {
    return session.scene().getStudy().stream()
        .filter(OptionNode.class::isInstance)
        .map(OptionNode.class::cast)
        .toList();
  }

  /**
   * Adds a sweep: from half to twice a number, through both sides of a switch, or else to fill in.
   */
  public void sweep() {
    SweepNode sweep = SceneFactory.eINSTANCE.createSweepNode();
    sweep.setName(name);
    sweep.setParameter(address);
    Optional<Double> number = Numbers.parse(value).filter(each -> each != 0);
    if (number.isPresent()) {
      sweep.setFrom(number.get() / 2);
      sweep.setTo(number.get() * 2);
      sweep.setCount(4);
    } else {
      sweep.setValues(value.matches("true|false") ? "true; false" : value);
    }
    session.edit("Add sweep", () -> List.of(put(sweep)));
  }

  /** Adds a change of it to an option, or else to a new one. A switch is turned over. */
  public void vary(Optional<OptionNode> existing) {
    ChangeNode change = SceneFactory.eINSTANCE.createChangeNode();
    change.setParameter(address);
    change.setValue(
        value.matches("true|false") ? Boolean.toString(!Boolean.parseBoolean(value)) : value);
    session.edit(
        "Add change",
        () -> {
          existing.orElseGet(this::newOption).getChanges().add(change);
          return List.of(change);
        });
  }

  private OptionNode newOption() {
    OptionNode option = SceneFactory.eINSTANCE.createOptionNode();
    option.setName("another " + name);
    put(option);
    return option;
  }

  private Node put(Node node) {
    Arrangement.put(node, Arrangement.within(session.scene(), node).orElseThrow());
    return node;
  }
}
