package gargoyle.geometry.surface;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class CellsTest {

  private static Soup soup(Mesh mesh) {
    try (Workers workers = new Workers(1)) {
      return Soup.weld(mesh, triangle -> Detail.BASE, workers);
    }
  }

  private static BitSet linings(Soup soup) {
    return Cells.linings(soup, new Adjacency(soup), () -> {});
  }

  @Test
  void convexSolidIsLinedByTheSidesThatFaceItsMiddle() {
    Mesh box =
        Primitives.box(3, 1, 2).transformed(Transform.rotation(new Vec3(1, 2, 3).unit(), 40));
    for (Mesh solid : new Mesh[] {box, Primitives.sphere(1, 16), Primitives.cylinder(1, 2, 12)}) {
      Soup soup = soup(solid);
      BitSet linings = linings(soup);

      for (int side = 0; side < soup.sides(); side++) {
        assertThat(linings.get(side))
            .isEqualTo(soup.normal(side).dot(soup.corner(side >> 1, 0)) < 0);
      }
    }
  }

  @Test
  void openThinSharpAndHollowedShapesAreLeftToTheRays() {
    Mesh wedge = Primitives.extrusion(new double[] {0, 0, 3, 0, 0, 1}, 1);
    Mesh angle = Primitives.extrusion(new double[] {0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2}, 1);
    for (Mesh mesh :
        new Mesh[] {Primitives.plane(1, 1), Primitives.box(1, 1, 1e-4), wedge, angle}) {
      assertThat(linings(soup(mesh)).cardinality()).isZero();
    }
  }
}
