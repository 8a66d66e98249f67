package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Kind;
import gargoyle.fixtures.Repository;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;

class ReferencePageTest {

  private final Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());

  @Test
  void pageInTheDocsIsWhatTheDeclarationsGive() {
    assertThat(Repository.root().resolve("docs/reference.md"))
        .as("Rewrite it: ./gargoyle reference --bundles gargoyle. > docs/reference.md")
        .usingCharset(StandardCharsets.UTF_8)
        .hasContent(new ReferencePage(catalogue, "gargoyle.").text());
  }

  /** Has help that would otherwise be markup. */
  public record Parameters(
      @Parameter(unit = "mm", byDefault = "2", min = 0, max = 9, help = "Of a|b, or <c>.")
          double poreSize) {}

  private static final class Tufa implements Material<Parameters> {
    @Override
    public Look look(Parameters parameters) {
      return (point, shade) -> {};
    }
  }

  @Test
  void rowGivesUnitDefaultRangeAndHelpAsText() {
    assertThat(new ReferencePage(catalogue.with(Kind.MATERIAL, "tufa", new Tufa()), "under").text())
        .contains("| `pore-size` | mm | `2` | 0 to 9 | Of a\\|b, or \\<c>. |")
        .doesNotContain("limestone");
  }
}
