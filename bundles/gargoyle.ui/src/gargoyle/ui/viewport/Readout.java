package gargoyle.ui.viewport;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.ui.properties.Field;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What is known of the place under the cursor.
 *
 * @param title the part's name
 */
record Readout(String title, List<Row> rows) {

  /** A value with its unit. The shown layer's is strong. */
  record Row(String name, String value, boolean strong) {}

  /** Reads a point. On the new side of a wipe it has no layers. */
  static Readout of(Scenery scenery, SurfacePoint point, boolean pristine) {
    Subject subject = scenery.subject();
    Mesh mesh = point.mesh();
    String shown = scenery.layer().orElse("");
    // Four decimals on a sample, three on a statue, and two on a building.
    double size = Scope.extent(scenery).size().length();
    int decimals = size < 0.5 ? 4 : size < 5 ? 3 : 2;
    BigDecimal height = BigDecimal.valueOf(point.z()).setScale(decimals, RoundingMode.HALF_UP);
    List<Row> rows = new ArrayList<>();
    rows.add(new Row("Material", subject.finish(point.triangle()).name(), false));
    rows.add(new Row("Height", height.toPlainString() + " m", false));
    if (!pristine && point.weathered()) {
      subject.layers().all().stream()
          .sorted(Comparator.comparing(layer -> !layer.key().id().equals(shown)))
          .forEach(layer -> rows.add(row(layer, point, shown)));
    }
    return new Readout(mesh.parts().get(mesh.part(point.triangle())), List.copyOf(rows));
  }

  private static Row row(Layer layer, SurfacePoint point, String shown) {
    LayerKey key = layer.key();
    String value = (number(layer.at(point)) + " " + key.unit()).strip();
    return new Row(name(key), value, key.id().equals(shown));
  }

  /** A layer's id as words. */
  static String name(LayerKey key) {
    return Field.words(key.id().replace('.', '-'));
  }

  /** Three significant figures. */
  static String number(double value) {
    if (!Double.isFinite(value) || value != 0 && Math.abs(value) < 1e-4 || Math.abs(value) >= 1e9) {
      return String.format(Locale.ROOT, "%.2e", value);
    }
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
