package gargoyle.testkit;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The small surfaces of a {@link Trial}. Each stands at the origin, with +Y to the north. */
public enum Specimen {
  /** One square metre of level paving under the open sky. */
  TILE,
  /** A cube of 1 m on the ground, with its top and a side to each wind. */
  CUBE,
  /** A ball 1 m across, which has every slope and faces every way. */
  BALL,
  /** A wall 1.2 m wide and high. Its south face is at y = 0, and has a sill at z = 0.8. */
  WALL,
  /** A block of 0.2 m of every installed material, in rows of eight. */
  SAMPLER;

  private static final int ROW = 8;

  String elements(String material, Catalogue catalogue) {
    String ground =
        "<box name='ground' position='0 0 -0.1' size='40 40 0.1' context='true'"
            + " material='ground'/>";
    String shape =
        switch (this) {
          case TILE -> "<plane/>";
          case CUBE -> "<box/>";
          case BALL -> "<sphere position='0 0 0.6' segments='24'/>";
          case WALL ->
              "<box position='0 0.1 0' size='1.2 0.2 1.2'/><box position='0 0 0.8' size='0.6 0.2"
                  + " 0.1'/>";
          case SAMPLER -> blocks(catalogue);
        };
    return "<group name='specimen' material='%s'>%s</group>%s".formatted(material, shape, ground);
  }

  private static String blocks(Catalogue catalogue) {
    List<Contribution> all = catalogue.baseMaterials();
    return IntStream.range(0, all.size())
        .mapToObj(
            index ->
                "<box position='%s %s 0' size='0.2 0.2 0.2' material='%s'/>"
                    .formatted(index % ROW * 0.5, index / ROW * 0.5, all.get(index).id()))
        .collect(Collectors.joining());
  }
}
