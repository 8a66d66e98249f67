package gargoyle.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Primitives;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TexelsCsvTest {

  @Test
  void rowsCoverTheSurfaceInAGermanLocale(@TempDir Path folder) throws IOException {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    List<CSVRecord> rows;
    try {
      rows = table("wall", folder);
    } finally {
      Locale.setDefault(before);
    }
    assertThat(String.join(",", rows.get(0)))
        .isEqualTo("x,y,z,nx,ny,nz,area,part,material,level,roughness");
    List<CSVRecord> top = rows.stream().filter(row -> row.get(5).equals("1")).toList();
    assertThat(top.stream().mapToDouble(row -> Double.parseDouble(row.get(6))).sum())
        .isCloseTo(0.06, within(1e-6));
    // A texel's place is 0.86 % of its 2 cm above the middle of its cell.
    assertThat(top.stream().mapToDouble(row -> Double.parseDouble(row.get(1))).average().orElse(0))
        .isCloseTo(6123456.789 + 0.0086 * 0.02, within(1e-6));
    assertThat(top).allMatch(row -> row.get(8).equals("brick") && row.get(9).equals("0.5"));
  }

  @Test
  void nameStaysOneCellOfText(@TempDir Path folder) throws IOException {
    assertThat(table("façade, \"old\"\nwing", folder).get(1).get(7))
        .isEqualTo("façade, \"old\"\nwing");
    assertThat(table("=1+1", folder).get(1).get(7)).isEqualTo("'=1+1");
    assertThat(table("", folder).get(1).get(7)).isEmpty();
  }

  @Property(seed = "1", tries = 5000)
  void valueKeepsSevenDigits(@ForAll int bits) {
    float value = Float.intBitsToFloat(Integer.reverse(bits));
    String text = Numerals.significant(new StringBuilder(), value).toString();
    if (Float.isFinite(value)) {
      assertThat(Float.parseFloat(text)).isCloseTo(value, within(7e-7f * Math.abs(value)));
    } else {
      assertThat(text).isEmpty();
    }
  }

  private static List<CSVRecord> table(String part, Path folder) throws IOException {
    Transform far = Transform.translation(new Vec3(0, 6123456.789, 0));
    Mesh mesh = new MeshBuilder().add(Primitives.box(0.2, 0.3, 0.5), far, name -> part).build();
    Path file = folder.resolve("texels.csv");
    TexelsCsv.write(Subjects.of(mesh, (point, shade) -> {}), file);
    try (CSVParser parser = CSVParser.parse(Files.readString(file), CSVFormat.RFC4180)) {
      return parser.getRecords();
    }
  }
}
